# Several kinds of clue on one grid. The page opens with this puzzle.
sudoku: 1
title: Sampler
grid: |
  . . .  . . 9  . . .
  . . .  5 . .  . . .
  . . .  . . .  . . .
  5 . .  . . .  . 7 .
  . . 4  . . .  6 . .
  . 3 .  . . .  . . 8
  . . .  . . .  . . .
  . . .  . . 8  . . .
  . . .  9 . .  . . .
rules:
  - cage: r1c7 r1c8 r1c9 r2c9 = 19
  - cage: r2c7 r3c7 r3c8 = 13
  - cage: r8c1 r9c1 r9c2 r9c3 = 22
  - cage: r7c2 r7c3 r8c3 = 10
  - thermometer: r3c1 r2c1 r1c1 r1c2 r1c3
  - thermometer: r7c9 r8c9 r9c9 r9c8 r9c7
  - arrow: r3c3 -> r3c4 r2c5 r1c5
  - arrow: r7c7 -> r7c6 r8c5 r9c5
  - whispers: r5c1 r5c2 r4c3 r4c4 r4c5
  - renban: r5c9 r5c8 r6c7 r6c6 r6c5
  - difference: r2c2 r2c3
  - ratio: r8c7 r8c8
  - x: r3c6 r4c6
  - v: r6c4 r7c4
  - odd: r5c5
