# The inner digits of a between line lie between those at its ends. On a lockout line
# they lie outside, and the ends differ by at least 4.
sudoku: 1
title: Between and lockout
grid: |
  . . 7  . . .  . . 5
  . . .  . . .  . 1 .
  2 . .  . . .  . . 3
  . . .  3 . .  . . .
  6 2 .  . . .  . . .
  . . .  . . 9  . . .
  . 8 .  . . .  . . .
  . . .  . . .  . . .
  . . .  . 3 1  . . 7
rules:
  - between:
      - r3c7 r4c8 r5c8 r5c9
      - r4c9 r3c9 r3c8 r2c9
      - r6c2 r7c1 r6c1 r7c2
      - r6c6 r7c6 r7c5 r8c6
  - lockout:
      - r2c4 r3c3 r3c4 r3c5
      - r6c4 r6c5 r7c4 r8c5
      - r8c1 r8c2 r9c2 r9c3
      - r8c9 r9c9 r8c8 r7c8
