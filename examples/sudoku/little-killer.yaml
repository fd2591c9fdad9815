# Each clue outside the grid sums the diagonal that it points along. Digits may repeat.
sudoku: 1
title: Little killer
grid: |
  1 . 9  2 . .  . . .
  . 6 .  . . .  . . .
  . . .  . . .  . . .
  . . 6  8 5 4  . . 9
  . . .  . . .  . 5 6
  . . .  . . .  . . .
  . . .  . . 5  . . .
  . . 1  . . .  . . .
  . . .  6 . .  . 1 .
rules:
  - little-killer:
      - r0c3 down-right = 27
      - r0c4 down-left = 18
      - r0c5 down-right = 21
      - r0c6 down-right = 14
      - r1c0 down-right = 35
      - r4c0 down-right = 27
      - r5c0 down-right = 24
      - r7c0 up-right = 27
