# More clues than it needs. The corner and the thermometer must stay.
sudoku: 1
size: 4
grid: |
  1 . . 4
  . . . .
  . . 4 .
  . . . 1
keep: r1c1
rules:
  - thermometer: r1c1 r1c2 r1c3
    keep: true
  - cage: r2c1 r3c1 = 5
  - cage: r4c1 r4c2 = 7
