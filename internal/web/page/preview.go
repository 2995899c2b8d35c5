package page

import (
	"cmp"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/preview"
)

// Preview is what a chat program shows for a link to a page, so it must spoil nothing.
// What it leaves out is the page's title, the site's tagline, and the picture of the page's mood.
type Preview struct {
	Title, Description string
	Picture            preview.Picture
}

// previewTags are the page's description and its Open Graph properties.
func (v *Visit) previewTags(f Frame) Node {
	p, picture := f.Preview, preview.Wordhall
	if f.Studio {
		picture = preview.Arena
	}
	description := cmp.Or(p.Description, v.T("site.tagline"))
	property := func(name, value string) Node { return Meta(Attr("property", "og:"+name), Content(value)) }
	return Group{
		Meta(Name("description"), Content(description)),
		property("type", "website"), property("site_name", v.T("site.name")),
		property("title", cmp.Or(p.Title, f.Title)), property("description", description),
		// A picture needs a whole address, which a page that no site serves does not have.
		Iff(v.router != nil, func() Node {
			return Group{
				property("url", v.URL(v.R.URL.EscapedPath())), property("image", v.URL(cmp.Or(p.Picture, picture).Path())),
				property("image:width", strconv.Itoa(preview.Width)), property("image:height", strconv.Itoa(preview.Height)),
				Meta(Name("twitter:card"), Content("summary_large_image")),
			}
		}),
	}
}
