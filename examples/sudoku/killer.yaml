# Cells with the same letter form a cage: its digits differ, and add up to its sum.
sudoku: 1
title: Killer
size: 6
rules:
  - cages:
      grid: |
        a a b b c c
        d a b e e f
        d g b e h f
        i g g j h f
        i i j j k k
        l l m m k k
      sums: a=11 b=15 c=5 d=7 e=12 f=15 g=9 h=6 i=8 j=9 k=12 l=11 m=6
