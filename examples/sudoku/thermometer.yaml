# Digits rise from the bulb, which is the first cell. On a slow thermometer they may also stay.
sudoku: 1
title: Thermometers
grid: |
  6 . .  . 2 .  . . .
  4 . .  . . .  . . .
  . 3 .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . 1 .
  . . .  . . .  . . .
  . . .  5 . .  . . .
  . . 7  . . .  2 . .
  3 9 .  . . .  . . .
rules:
  - thermometer:
      - r1c9 r2c9 r2c8 r1c8
      - r2c5 r1c5 r1c4 r2c3
      - r4c5 r4c6 r4c7 r5c7
      - r7c9 r7c8 r8c8 r9c7 r9c6
  - slow-thermometer:
      - r1c2 r1c3 r2c4 r3c3
      - r4c2 r3c2 r4c1 r5c1
      - r5c3 r6c3 r7c3 r6c4
      - r9c3 r8c4 r9c4 r9c5
