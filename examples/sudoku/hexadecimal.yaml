# A 16x16 grid. The alphabet names the digits, and the solution is written in it.
sudoku: 1
title: Hexadecimal
size: 16
alphabet: 0123456789ABCDEF
grid: |
  7 . . 2  E . 1 3  A . . F  D 0 . .
  . . 1 3  . 0 . .  . . 8 2  A B 4 .
  . B 4 .  7 C . .  . . . .  . 6 1 .
  . . 5 9  A . . .  . 6 1 3  . . . .
  . 2 7 8  3 . . E  0 . . .  . . . 1
  5 4 F .  . 2 . .  . D E 1  . . A .
  . . . .  0 4 . .  3 . . 7  6 2 F E
  . . . 6  . . . .  5 . . .  4 . . .
  8 . . .  . . A 1  . . 9 .  B F 0 .
  F . . .  . . 0 7  8 . . .  . 9 E .
  . 9 . .  . . D .  6 . . .  8 . 3 4
  6 . E .  . 3 . .  . . . .  2 . 7 D
  2 . . .  . . E .  . 1 0 .  5 . 9 .
  B . D 5  1 . 3 A  . . . E  . . . C
  4 . . .  C D . .  9 . . 8  . 3 6 .
  . A C .  . . . .  . . D .  . E . 8
