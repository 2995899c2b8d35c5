package preview

import (
	"math"
	"strings"
)

// The grid that letters are drawn on, from its top left corner.
const (
	glyphWidth  = 6.0
	glyphHeight = 8.0
)

// strokes draws each capital with a round pen. A point is two digits, x and y, and a comma lifts the pen.
var strokes = [26]string{
	"08 30 68, 16 56", "04 44 65 67 48 08 00 40 51 53 44", "61 50 20 02 06 28 58 67", "00 40 62 66 48 08 00",
	"60 10 18 68, 14 54", "60 10 18, 14 54", "61 50 20 02 06 28 58 67 64 34", "00 08, 60 68, 04 64",
	"30 38, 10 50, 18 58", "50 56 47 38 28 17", "10 18, 60 15, 34 68", "10 18 68",
	"08 00 35 60 68", "08 00 68 60", "20 40 62 66 48 28 06 02 20", "18 10 50 61 64 55 15",
	"20 40 62 66 48 28 06 02 20, 46 68", "08 00 50 61 63 54 04, 34 68", "61 50 10 01 03 14 54 65 67 58 18 07", "00 60, 30 38",
	"00 06 28 48 66 60", "00 38 60", "00 18 33 58 60", "00 68, 60 08",
	"00 34 60, 34 38", "00 60 08 68",
}

type point struct{ x, y float64 }

// glyph is a letter's straight lines, each from one point to another.
type glyph [][2]point

func glyphOf(capital byte) (g glyph) {
	at := func(digits string) point { return point{float64(digits[0] - '0'), float64(digits[1] - '0')} }
	for stroke := range strings.SplitSeq(strokes[capital-'A'], ",") {
		points := strings.Fields(stroke)
		for i := range points[1:] {
			g = append(g, [2]point{at(points[i]), at(points[i+1])})
		}
	}
	return g
}

// distance returns how far a point is from the nearest line.
func (g glyph) distance(p point) float64 {
	nearest := math.Inf(1)
	for _, line := range g {
		dx, dy, px, py := line[1].x-line[0].x, line[1].y-line[0].y, p.x-line[0].x, p.y-line[0].y
		along := min(max((px*dx+py*dy)/(dx*dx+dy*dy), 0), 1)
		nearest = min(nearest, math.Hypot(px-along*dx, py-along*dy))
	}
	return nearest
}
