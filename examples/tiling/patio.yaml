# Pieces of one's own, with counts. The planks keep the grain running one way.
version: 1
title: A patio around a tree
board: |
  ..#####
  .######
  ###.###
  #######
  #####..
pieces:
  - name: slab
    shape: 2x2
    count: 2
  - name: plank
    shape: 1x3
    count: 1-3
    turn: false
  - name: corner
    shape: |
      #.
      ##
    count: unlimited
