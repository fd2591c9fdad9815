# A white dot joins consecutive digits, and a black dot a digit and its double. All dots are given.
sudoku: 1
title: Kropki
size: 6
rules:
  - negative-difference
  - negative-ratio
  - difference:
      - r1c2 r1c3
      - r1c3 r1c4
      - r1c4 r2c4
      - r1c5 r1c6
      - r1c6 r2c6
      - r2c3 r3c3
      - r2c4 r2c5
      - r2c5 r3c5
      - r2c6 r3c6
      - r3c3 r3c4
      - r3c3 r4c3
      - r3c4 r4c4
      - r3c5 r3c6
      - r4c2 r4c3
      - r4c5 r5c5
      - r4c6 r5c6
      - r5c1 r5c2
      - r5c1 r6c1
      - r5c2 r6c2
      - r6c4 r6c5
  - ratio:
      - r1c4 r1c5
      - r2c1 r2c2
      - r2c2 r3c2
      - r3c5 r4c5
      - r4c2 r5c2
      - r4c3 r4c4
      - r4c3 r5c3
      - r6c5 r6c6
