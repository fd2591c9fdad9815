# How much of a tray can crosses and arches cover?
version: 1
title: The densest packing
board: 8x8
fill: false
value: area
pieces: {set: pentominoes, only: [U, X], count: unlimited}
