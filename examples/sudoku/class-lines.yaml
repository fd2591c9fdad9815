# Any three cells in a row hold a low, a middle and a high digit (entropic), or
# three different remainders on division by 3 (modular).
sudoku: 1
title: Entropic and modular
grid: |
  . . .  . . .  . . .
  . 7 .  . . 6  . . .
  . . .  . . .  . . .
  . 4 .  . . 7  . . 1
  . . .  2 5 .  . . .
  . . 2  . 9 .  . 5 .
  4 . .  . . .  . . 2
  . . .  . . .  . . .
  6 . .  7 . .  . 1 .
rules:
  - entropic:
      - r1c4 r2c4 r2c5 r3c5 r3c6
      - r3c1 r4c1 r5c1 r5c2 r5c3
      - r7c8 r6c9 r5c9 r4c8 r3c8
      - r9c8 r8c7 r9c7 r9c6
  - modular:
      - r1c2 r1c3 r2c3 r3c4
      - r6c7 r6c6 r7c6 r8c6
      - r8c1 r8c2 r7c1 r7c2 r6c3
      - r9c1 r9c2 r8c3 r8c4
