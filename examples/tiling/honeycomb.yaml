# The three trihexes and the seven tetrahexes have 37 cells between them.
version: 1
title: A honeycomb
grid: hexagonal
board: |
  ...# # # #
  ..# # # # #
  .# # # # # #
  # # # # # # #
  .# # # # # #
  ..# # # # #
  ...# # # #
pieces: [trihexes, tetrahexes]
