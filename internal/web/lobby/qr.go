package lobby

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// quietZone is the clear margin, in modules, that a scanner needs.
const quietZone = 4

// QRCode draws a link, or nothing if it is too long to fit.
func QRCode(link, label string) Node {
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil {
		return nil
	}
	size := code.Bounds().Dx()
	var dark strings.Builder
	for y := range size {
		for x := range size {
			if color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	return SVG(Class("qr"), Role("img"), Aria("label", label), Attr("viewBox", fmt.Sprintf("0 0 %[1]d %[1]d", size+2*quietZone)),
		El("path", Attr("d", dark.String())))
}
