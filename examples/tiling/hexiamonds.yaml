version: 1
title: Hexiamonds in a rhombus
grid: triangular
board: 6x6
pieces: hexiamonds
