# A renban holds consecutive digits in any order, and a nabner no two that are equal or
# consecutive. Neighbors on a whispers line differ by at least 5.
sudoku: 1
title: Renban, whispers and nabner
grid: |
  . 5 .  . . .  . . .
  . . .  . . .  2 . .
  . . .  1 7 .  . . .
  8 . .  . 5 .  . . 7
  . 6 .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  3 . 4  . 1 .
  . . .  . . .  4 . .
rules:
  - renban:
      - r3c6 r4c5 r3c5 r2c5
      - r6c1 r7c1 r8c2 r7c2
      - r9c7 r9c8 r8c9 r9c9 r8c8
  - whispers:
      - r1c6 r2c7 r2c8 r2c9 r1c8
      - r2c2 r1c3 r1c4 r1c5
      - r5c6 r4c6 r5c5 r6c5 r7c5
  - nabner:
      - r1c1 r2c1 r3c1 r4c1
      - r3c2 r2c3 r3c3 r4c4
      - r6c3 r5c3 r4c3 r5c2
