# A cell that is listed holds one of the digits beside it.
sudoku: 1
title: Pencil marks
size: 6
candidates:
  - r1c1 = 3 5
  - r1c3 = 4 6
  - r1c4 = 4 5
  - r1c5 = 3 5
  - r1c6 = 2 4
  - r2c1 = 2 4
  - r2c3 = 3 5
  - r2c4 = 1 2
  - r3c1 = 2 4
  - r3c5 = 1 5
  - r3c6 = 4 5
  - r4c3 = 4 5
  - r4c5 = 3 5
  - r5c1 = 4 6
  - r5c3 = 1 2
  - r5c5 = 2 5
  - r6c1 = 3 6
  - r6c2 = 5 6
  - r6c3 = 2 5
  - r6c5 = 4 6
