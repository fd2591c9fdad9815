# The digits after -> add up to the bulb before it. A bulb of two cells is a number of two digits.
sudoku: 1
title: Arrows
grid: |
  . . .  . . .  . . .
  . . .  1 . 5  . . .
  . . .  . . .  . . 9
  . . 3  . . .  . . 1
  . . .  . . 6  . . .
  . . .  . . 7  2 . .
  . . 5  . . .  4 . .
  . . 6  . . .  . . .
  3 . .  . 7 .  9 . .
rules:
  - arrow:
      - r2c9 -> r1c9 r1c8 r2c8
      - r3c1 r3c2 -> r2c2 r2c1 r1c1 r1c2
      - r3c3 -> r2c3 r2c4
      - r5c6 -> r5c5 r5c4
      - r6c8 -> r7c8 r6c9
      - r7c4 -> r8c5 r9c6
      - r7c7 -> r8c6 r8c7
