package draw

import "strings"

// triangles draws the plots as triangles, which point up where row and column have an even sum:
//
//	   ______
//	  /\    /
//	 /F6\I6/
//	/____\/
//
// A side is drawn only between areas. A label runs on over the triangles to its right, as far as its area does.
func (p plan) triangles() string {
	const height = 3 // in lines; a triangle is twice as wide
	var picture strings.Builder
	for y := -1; y < height*p.rows; y++ {
		row, depth := (y+height)/height-1, (y+height)%height
		var line strings.Builder
		label := "" // what is left to write of it
		write := func(at plot, floor bool, width int) {
			if at.text = narrow.Truncate(label, width, ""); floor {
				at.text = strings.Repeat("_", width)
			}
			label = strings.TrimPrefix(label, at.text)
			line.WriteString(at.show(width))
		}
		for column := -1; column <= p.columns; column++ {
			at := p.plots[square{Row: row, Column: column}]
			up, width := (row+column)%2 == 0, 2*(height-1-depth)
			if up {
				width = 2 * depth
			}
			if column == -1 { // Only its right half is in the picture.
				width /= 2
			}
			floor := depth == height-1 && up && p.above(row+1, column)
			if depth == 1 && at.text != "" {
				label = at.text
			}
			write(at, floor, width)
			if right := p.plots[square{Row: row, Column: column + 1}]; right.area != at.area {
				line.WriteString(pick(up, `\`, "/"))
				label = ""
			} else {
				write(at, depth == height-1 && p.above(row+1, column+(row+column)&1), 1)
			}
		}
		picture.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return picture.String()
}
