# Digits may repeat in a sum, but not in a cage.
sudoku: 1
title: Cages and sums
grid: |
  . . .  . 9 .  . . .
  . . .  . . .  . 7 .
  . . .  . 6 1  . . .
  . . .  . . .  . . .
  . 8 .  . . .  . . 5
  . . .  . 1 .  . . 3
  . . .  . . .  . . .
  7 . .  . . .  . . .
  . . .  . . .  . . .
rules:
  - cage:
      - r1c2 r1c3 r2c3 = 15
      - r2c6 r3c6 r3c7 = 12
      - r4c2 r3c2 r2c2 = 13
      - r4c4 r3c4 r3c3 = 15
      - r9c4 r9c5 r9c6 = 14
      - r9c8 r9c7 r8c7 = 18
  - sum:
      - r1c4 r1c5 r1c6 r2c5 = 28
      - r2c7 r2c8 r1c9 r2c9 = 24
      - r5c6 r5c7 r4c7 r4c8 = 24
      - r7c1 r6c1 r7c2 r8c1 = 25
      - r8c3 r7c4 r7c5 r7c6 = 10
      - r9c3 r8c2 r9c1 r9c2 = 20
