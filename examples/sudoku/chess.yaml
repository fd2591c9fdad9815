# Equal digits are never a knight's or a king's move apart.
sudoku: 1
title: Knights and kings
grid: |
  . . .  . 9 .  . . 2
  . . .  . . .  . . .
  6 . .  . . .  . . .
  . . 5  1 . .  . . .
  . . .  . . .  . . .
  . . .  4 . .  . . .
  . . .  . . .  . . 8
  . . .  3 . .  . . .
  . . .  . . .  . . .
rules:
  - anti-knight
  - anti-king
