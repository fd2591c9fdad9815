# An extra region holds every digit once. This one is known as the asterisk.
sudoku: 1
title: Asterisk
grid: |
  7 . .  2 . .  . 9 .
  . . .  . . .  . . 5
  . . .  . . .  . . 8
  . 2 5  6 . .  . . .
  . 8 .  . 7 .  . . 3
  . . .  1 . 5  . . .
  . . .  . . .  4 6 .
  . . 8  7 . 1  . . .
  . 6 .  . . 9  7 . .
rules:
  - extra-region: r2c5 r3c3 r3c7 r5c2 r5c5 r5c8 r7c3 r7c7 r8c5
