# 12,988,816 solutions.
version: 1
title: Dominoes on a chessboard
board: 8x8
pieces:
  - set: dominoes
    count: unlimited
