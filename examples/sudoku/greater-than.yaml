# In each pair, the first cell holds the greater digit.
sudoku: 1
title: Greater than
size: 6
grid: |
  . . .  2 . .
  3 . 6  . . .
  . 5 .  . . .
  . . 1  . . .
  . . .  . . .
  . . 4  . . .
rules:
  - greater-than:
      - r1c1 r1c2
      - r1c5 r1c4
      - r1c6 r2c6
      - r2c3 r2c4
      - r3c2 r3c1
      - r3c4 r3c3
      - r3c6 r3c5
      - r4c2 r4c3
      - r4c5 r4c6
      - r5c1 r5c2
      - r5c4 r5c3
      - r6c6 r6c5
