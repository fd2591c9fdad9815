# Two cages are waiting for their sums.
sudoku: 1
size: 4
grid: |
  1 . . .
  . . . .
  . . . .
  . . . 1
rules:
  - cage: r1c2 r1c3 = 7
  - cage: r2c2 r3c2 r3c3 = ?
  - cage: r3c1 r4c1 = ?
