# A broken chequerboard. The two corners may stay empty, and take either color.
version: 1
title: Chequers
colors: {b: black, w: white}
board: |
  bwbw+
  wbwbw
  bwbwb
  +bwbw
pieces:
  - name: T
    shape: |
      bwb
      .b.
  - name: Y
    shape: |
      wbw
      .w.
  - name: L
    shape: |
      wbw
      b..
  - name: S
    shape: |
      .bw
      bw.
  - name: I
    shape: |
      wbw
