# These have equal sums: the pieces of a region sum line in each box; the pairs round the
# middle of a zipper, and its middle; the ends of a double arrow, and the cells between.
sudoku: 1
title: Equal sums
grid: |
  7 2 .  . . .  . . .
  . . 6  . . .  . . .
  . . .  . . .  . . 8
  . 3 .  . . .  . . .
  . . .  . . 3  9 . .
  . 8 .  . . .  . . .
  . . .  . . .  . . .
  . 5 .  . . .  . 2 .
  . . .  5 . .  1 . .
rules:
  - region-sum:
      - r1c3 r2c3 r2c4 r3c4 r3c5
      - r5c9 r4c9 r4c8 r3c8 r3c7
      - r7c5 r7c4 r6c4 r6c5 r5c5
  - zipper:
      - r4c1 r4c2 r5c2 r5c3 r4c3
      - r6c6 r5c6 r4c6 r4c5 r4c4
      - r9c7 r8c8 r8c7 r8c6 r7c6
  - double-arrow:
      - r2c5 r2c6 r3c6 r2c7 r1c8
      - r6c8 r6c9 r7c9 r8c9
      - r8c2 r9c1 r8c1 r9c2
