package preview

import (
	"image"
	"image/color"
	"math"
)

// row is a line of tiles. Each byte of colours is a key of tileShades, under the letter that it colours.
type row struct{ letters, colours string }

// shade runs from one colour at the top to another at the bottom. Ink is what is written on it.
type shade struct{ top, bottom, ink uint32 }

var (
	studio = shade{top: 0x1b56b4, bottom: 0x071638}
	paper  = shade{top: 0xfaf8f3, bottom: 0xe9e6dc}

	tileShades = map[byte]shade{
		'b': {0x3f8bf7, 0x1857c4, 0xffffff},
		'y': {0xffe6a6, 0xf7bd3f, 0x251a00},
		'g': {0x27965f, 0x1e7f4f, 0xffffff},
		'x': {0x737b96, 0x656d87, 0xffffff},
	}
)

// A tile's height, and the step from one to the next, in tile widths.
const (
	tileHeight = 1.14
	across     = 1.1
	down       = 1.32
)

func draw(ground shade, rows []row) image.Image {
	canvas, size := image.NewRGBA(image.Rect(0, 0, Width, Height)), 170.0
	for y := range Height {
		for x := range Width {
			canvas.SetRGBA(x, y, ground.at(float64(y)/Height))
		}
	}
	for _, r := range rows {
		size = min(size, 0.88*Width/across/float64(len(r.letters)))
	}
	for i, r := range rows {
		for j := range len(r.letters) {
			if tile, found := tileShades[r.colours[j]]; found {
				centre := point{Width/2 + size*across*fromMiddle(j, len(r.letters)), Height/2 + size*down*fromMiddle(i, len(rows))}
				drawTile(canvas, centre, size, tile, glyphOf(r.letters[j]))
			}
		}
	}
	return canvas
}

func fromMiddle(index, count int) float64 { return float64(index) - float64(count-1)/2 }

// drawTile covers each pixel by how far it is inside an edge, which smooths the edge.
func drawTile(canvas *image.RGBA, centre point, size float64, tile shade, letter glyph) {
	const corner, pen, letterHeight = 0.15, 0.058, 0.54
	const unit = letterHeight / glyphHeight
	for y := int(centre.y - size*down/2); y < int(centre.y+size*down/2); y++ {
		for x := int(centre.x - size*across/2); x < int(centre.x+size*across/2); x++ {
			p := point{(float64(x) - centre.x) / size, (float64(y) - centre.y) / size}
			inTile := corner - math.Hypot(max(math.Abs(p.x)-0.5+corner, 0), max(math.Abs(p.y)-tileHeight/2+corner, 0))
			inInk := pen - unit*letter.distance(point{p.x/unit + glyphWidth/2, p.y/unit + glyphHeight/2})
			face := mix(tile.at(p.y/tileHeight+0.5), rgb(tile.ink), inInk*size+0.5)
			canvas.SetRGBA(x, y, mix(canvas.RGBAAt(x, y), face, inTile*size+0.5))
		}
	}
}

func (s shade) at(depth float64) color.RGBA { return mix(rgb(s.top), rgb(s.bottom), depth) }

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func mix(from, to color.RGBA, share float64) color.RGBA {
	share = min(max(share, 0), 1)
	blend := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
	return color.RGBA{blend(from.R, to.R), blend(from.G, to.G), blend(from.B, to.B), 0xff}
}
