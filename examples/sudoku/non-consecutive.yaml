# Digits in cells that share an edge never differ by 1.
sudoku: 1
title: Non-consecutive
grid: |
  . . .  8 4 .  . . 5
  . 8 .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . 5 .  . 3 .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . 6  . . .
  . . .  . . .  . . 2
rules:
  - non-consecutive
