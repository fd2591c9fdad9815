# Row 0 and column 0 lie outside the grid. A sandwich sums the digits between 1 and 9, an
# X-sum the first X digits, X being the first, and a skyscraper counts those that top all before.
sudoku: 1
title: Clues outside
grid: |
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . 5
  . 7 .  6 . .  . . .
  . . .  . . 3  . . .
  . . 1  . . .  . . .
  . . .  . . .  . . .
  . . 8  . 3 .  . 5 1
  . . .  . . .  . . .
rules:
  - sandwich:
      - r0c2 = 0
      - r0c4 = 30
      - r4c0 = 10
      - r7c0 = 16
  - x-sum:
      - r0c7 = 12
      - r0c8 = 1
      - r2c0 = 30
      - r9c0 = 1
  - skyscraper:
      - r0c1 = 4
      - r0c6 = 4
      - r6c0 = 4
      - r8c0 = 4
