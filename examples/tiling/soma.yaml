# 11,520 solutions, 240 of them distinct.
version: 1
title: The Soma cube
board: 3x3x3
pieces: soma
