# No digit stands at the same position in two boxes.
sudoku: 1
title: Disjoint groups
grid: |
  3 5 .  . . .  . . 2
  7 . .  . . 1  . . .
  . . .  . 5 .  . . .
  . . .  9 7 .  5 . .
  . . .  . . .  . . .
  2 . .  . 4 5  . . .
  . . 6  7 . .  . . .
  . . 8  . 2 .  . 6 .
  . . .  4 . .  . 3 .
rules:
  - disjoint-groups
