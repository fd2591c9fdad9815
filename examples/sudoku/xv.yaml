# An X joins digits that add up to 10, and a V those that add up to 5. All are given.
sudoku: 1
title: XV
size: 6
grid: |
  . . .  . . .
  . . 2  . . .
  . . .  . . .
  . . .  . . .
  . . .  . . .
  . . .  . . .
rules:
  - negative-xv
  - x:
      - r1c2 r1c3
      - r2c5 r2c6
      - r2c5 r3c5
      - r3c4 r3c5
      - r6c1 r6c2
  - v:
      - r1c5 r2c5
      - r2c3 r2c4
      - r3c4 r4c4
      - r4c2 r5c2
      - r4c5 r5c5
      - r5c6 r6c6
      - r6c3 r6c4
