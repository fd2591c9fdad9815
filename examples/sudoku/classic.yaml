# Each row, column and box holds every digit once. A dot is an empty cell.
sudoku: 1
title: Classic
grid: |
  . . 9  8 . 2  1 . .
  . . .  . . .  . 2 .
  . 8 2  . . .  . . 4
  . . 7  . 9 4  . . .
  . . 4  . 5 .  . . 9
  . 2 .  . . .  3 . .
  . . 8  4 . 5  . 6 .
  4 . .  1 . .  . . 8
  . . .  . 6 .  . 5 7
