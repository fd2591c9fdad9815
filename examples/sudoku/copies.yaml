# A clone repeats its cells digit for digit. A palindrome reads the same from both ends.
sudoku: 1
title: Clones and palindromes
grid: |
  8 9 .  . . .  . 6 .
  . . .  5 . .  . . .
  . 3 .  . 7 .  . . .
  . 6 9  . . .  3 . .
  4 . .  . . .  . . .
  . . .  2 5 .  . . .
  6 . .  8 . .  . . 4
  . . .  . . .  . . .
  . 4 .  . . .  . . .
rules:
  - clone:
      - r1c5 r1c4 r2c4 -> r2c9 r2c8 r3c8
      - r3c4 r3c3 r2c3 -> r2c7 r2c6 r1c6
  - palindrome:
      - r4c4 r5c4 r6c3 r5c3
      - r6c9 r6c8 r7c9 r7c8
