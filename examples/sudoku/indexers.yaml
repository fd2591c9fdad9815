# A column indexer's digit names the column in which its row holds the indexer's own column
# number. Row and box indexers do the same for rows, and for positions in a box.
sudoku: 1
title: Indexers
grid: |
  6 . 1  . . .  . . .
  . . .  5 2 .  . . .
  . 9 2  . . .  . . .
  4 . .  2 . .  . 9 .
  . 3 .  . . .  . . 7
  . . .  4 . .  . . .
  1 . 8  . . .  . . .
  . . .  . . .  5 . .
  . . 9  . . .  . 1 .
rules:
  - column-indexer: r3c4 r3c6 r6c5 r9c6
  - row-indexer: r3c8 r4c2 r5c5 r7c8
  - box-indexer: r1c6 r6c8 r8c6 r9c5
