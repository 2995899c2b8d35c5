package cli

import (
	"image"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// qrMargin is the clear border, in modules, that a scanner needs.
const qrMargin = 4

// qrCode draws a link with two modules to a character. The light ones are inked, which suits a dark terminal where there is no colour.
func (c *console) qrCode(link string) string {
	code, err := qr.Encode(link, qr.L, qr.Auto)
	if err != nil {
		return ""
	}
	light := func(x, y int) int {
		if image.Pt(x, y).In(code.Bounds()) && color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
			return 0
		}
		return 1
	}
	var rows []string
	frame := code.Bounds().Inset(-qrMargin)
	for y := frame.Min.Y; y < frame.Max.Y; y += 2 {
		var row []rune
		for x := frame.Min.X; x < frame.Max.X; x++ {
			row = append(row, []rune(" ▀▄█")[light(x, y)+2*light(x, y+1)])
		}
		rows = append(rows, c.paint(paper, string(row)))
	}
	return strings.Join(rows, "\n")
}
