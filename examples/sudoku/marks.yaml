# A minimum is less than the four digits round it, and a maximum greater.
sudoku: 1
title: Marked cells
grid: |
  . . .  . . .  8 2 .
  9 . 6  7 . .  . . .
  . . 8  . . .  . . 3
  . . .  . . 7  . . .
  . . .  . . .  . . .
  . . .  5 3 .  . . .
  . 5 .  . . .  . . 6
  . . .  . . .  . . 2
  . . .  . 1 .  . 7 .
rules:
  - odd: r2c9 r3c4 r5c6 r7c2
  - even: r4c4 r5c2 r5c8 r7c5
  - minimum: r3c5 r4c7 r6c8 r7c3
  - maximum: r1c7 r8c2 r8c5 r9c8
