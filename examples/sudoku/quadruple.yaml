# The listed digits stand in the four cells round a corner.
sudoku: 1
title: Quadruples
grid: |
  1 . .  . . .  . . .
  3 . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . 6  . . .
  . . .  . . 3  . . .
  . . .  . . .  . . .
  . . .  5 . .  7 . .
  . . .  . . .  . 3 .
  . . .  . . 9  . . 2
rules:
  - quadruple:
      - r1c3 r1c4 r2c3 r2c4 = 4 5 9
      - r1c5 r1c6 r2c5 r2c6 = 6 7 8
      - r2c7 r2c8 r3c7 r3c8 = 1 4 5 7
      - r3c2 r3c3 r4c2 r4c3 = 2 3 5 8
      - r4c5 r4c6 r5c5 r5c6 = 2 4 6
      - r5c2 r5c3 r6c2 r6c3 = 1 4 8 9
      - r5c8 r5c9 r6c8 r6c9 = 2 5 8
      - r7c4 r7c5 r8c4 r8c5 = 1 2 5 7
      - r7c7 r7c8 r8c7 r8c8 = 6 7 8
      - r8c2 r8c3 r9c2 r9c3 = 1 4 6
