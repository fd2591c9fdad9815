# 8 solutions, 2 of them distinct.
version: 1
title: Pentominoes on 3x20
board: 3x20
pieces: pentominoes
