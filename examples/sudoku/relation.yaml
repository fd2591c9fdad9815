# A relation is a rule of your own: the pairs of digits that neighbors on a line may hold.
# Here one digit of each pair is three times the other.
sudoku: 1
title: Thirds
grid: |
  . . .  . . 2  7 . .
  . . .  . . .  . 9 .
  . . .  . . .  5 8 .
  5 . .  . 9 .  . . .
  . . .  . 8 .  . . .
  . . .  . . .  . . .
  . . .  . . 7  . . .
  . . .  8 . .  . 7 .
  . . .  3 . .  . . .
rules:
  - relation:
      name: thirds
      pairs: 1/3 3/1 2/6 6/2 3/9 9/3
      cells:
        - r1c4 r1c5
        - r2c1 r2c2
        - r2c7 r2c8
        - r3c2 r3c3
        - r3c3 r3c4
        - r4c7 r5c7
        - r4c8 r4c9
        - r4c9 r5c9
        - r5c2 r6c2
        - r5c6 r6c6
        - r6c4 r6c5
        - r6c4 r7c4
        - r7c7 r7c8
        - r8c1 r9c1
        - r9c4 r9c5
