# Both main diagonals hold every digit once.
sudoku: 1
title: Sudoku X
grid: |
  . . .  6 . .  . . .
  3 . .  . . .  . . .
  . 6 .  . . .  . . 8
  . . .  4 . 5  . . .
  . . 9  3 . 2  . 1 .
  . . .  . . .  4 . .
  . . .  8 . .  1 2 .
  4 2 7  . . .  . . .
  . . .  . 3 .  . . .
rules:
  - diagonal+
  - diagonal-
