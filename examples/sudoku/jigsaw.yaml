# Cells with the same letter form a region, and the regions replace the boxes.
sudoku: 1
title: Jigsaw
regions: |
  A A A A B B C C C
  A A B B B B B C C
  A D D B B E C C C
  A A D E E E F F C
  D D D D E F F F F
  G D D E E E F I I
  G G G E H H F F I
  G G H H H H H I I
  G G G H H I I I I
grid: |
  . 5 8 . 1 . . 7 .
  2 . . 4 . . . . .
  . . . 2 . . . . .
  3 . . . . 8 . . .
  . 1 . . 2 . . . 7
  . . 6 . . . . . .
  . . . . . . . . .
  . 2 . . . . . 1 .
  6 . . . . . . . .
