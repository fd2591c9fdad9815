# A solid board is drawn layer by layer, with an empty line between layers.
version: 1
title: Soma steps, with room to spare
board: |
  ###
  ###
  ###

  ###
  ###
  ...

  ###
  ...
  ...
fill: false
pieces:
  - set: soma
    only: [S2, S5, S6, S7]
