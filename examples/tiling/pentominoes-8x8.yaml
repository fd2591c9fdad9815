# 520 solutions, 65 of them distinct.
version: 1
title: Pentominoes around a hole
board: |
  ########
  ########
  ########
  ###..###
  ###..###
  ########
  ########
  ########
pieces: pentominoes
