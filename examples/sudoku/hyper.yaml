# Four more windows, from r2c2, r2c6, r6c2 and r6c6, hold every digit once.
sudoku: 1
title: Hypersudoku
grid: |
  . . .  . . .  . 4 .
  . . 5  . 4 .  . 8 .
  . . .  . 2 .  . . 3
  . . .  . . .  . . .
  . 6 .  . 9 2  . . 5
  . . .  . . .  . . .
  . . 2  . 6 .  . . .
  . 5 .  9 . .  . . 4
  . . 8  . . .  7 . 1
rules:
  - hyper
