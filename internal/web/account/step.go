package account

import (
	"net/http"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/page"
)

var styles = []string{"account/account"}

// step is a page that asks or tells one thing.
type step struct {
	// tiles is the id of a short word to spell out above the title.
	tiles, title, lead string
	// problem is shown if it is a refusal, and otherwise fails the request.
	problem error
	// forget clears the games that the browser keeps.
	forget bool
}

func (s step) show(v *page.Visit, content ...Node) error {
	frame := page.Frame{Title: s.title, Styles: styles}
	if s.problem != nil {
		if page.Refusal(s.problem) == nil {
			return s.problem
		}
		frame.Status = http.StatusUnprocessableEntity
	}
	if s.forget {
		frame.Script = "account/forget"
	}
	return v.Show(frame, Div(Class("account-step"),
		page.Tiles(v.T(s.tiles)), H1(Text(s.title)), If(s.lead != "", P(Class("lead"), Text(s.lead))),
		v.Problem(s.problem), Group(content),
	))
}

func panelForm(action string, content ...Node) Node {
	return Form(Class("panel stack"), Method("post"), Action(action), Group(content))
}

func submit(label string) Node { return Button(Class("button primary large"), Text(label)) }

func aside(path, label string) Node { return A(Class("link"), Href(path), Text(label)) }

// codeField takes a code of so many groups.
func codeField(v *page.Visit, label string, groups int) Node {
	return Label(Class("field"), Strong(Text(label)),
		Input(Class("account-code"), Name("code"), Value(v.R.PostFormValue("code")), Required(), AutoFocus(), MaxLength("32"),
			Placeholder(strings.Repeat("-····", groups)[1:]), AutoComplete("one-time-code"),
			Attr("autocapitalize", "characters"), Attr("spellcheck", "false")))
}

func onward(path, label string) Node {
	return A(Class("button primary large"), Href(path), Text(label))
}
