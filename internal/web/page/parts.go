package page

import (
	"strings"
	"time"
	"unicode/utf8"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/assets"
)

// Icon draws a symbol from static/icons.svg. It is decoration: label what holds it.
func Icon(name string) Node {
	return SVG(Class("icon"), Aria("hidden", "true"), El("use", Href(assets.Path("icons.svg")+"#"+name)))
}

const portraits = "faces.svg#"

// Portrait is the symbol, for [Avatar], of a computer opponent's face.
func Portrait(name string) string { return portraits + name }

// Avatar draws a player's symbol on their colour.
func Avatar(symbol, colour string) Node {
	if name, drawn := strings.CutPrefix(symbol, portraits); drawn {
		return Span(Class("avatar "+colour), SVG(Class("icon"), Aria("hidden", "true"), El("use", Href(assets.Path("faces.svg")+"#"+name))))
	}
	return Span(Class("avatar "+colour), Icon(symbol))
}

// PlayerName writes a name small enough for its longest word to fit on a phone.
func PlayerName(name string) Node {
	longest := 0
	for word := range strings.FieldsSeq(name) {
		longest = max(longest, utf8.RuneCountInString(word))
	}
	return Span(If(longest > 9 && longest <= 16, Class("long-name")), If(longest > 16, Class("longest-name")), Text(name))
}

// Tiles spells something out in tiles, as decoration.
func Tiles(faces ...string) Node {
	if len(faces) == 1 {
		faces = strings.Split(faces[0], "")
	}
	return Div(Class("tiles"), Verbatim(), Aria("hidden", "true"), Map(faces, func(face string) Node { return Span(Class("tile"), Text(face)) }))
}

// Pick is one of the answers to a [Choice].
type Pick struct {
	Value, Label, Note string
	// Language is that of the label, if it is not the page's.
	Language string
	// Picture, if set, stands in place of the label, which is then only read aloud.
	Picture Node
}

// Choice is a set of radio buttons drawn as cards.
func Choice(name, legend, chosen string, picks ...Pick) Node {
	return FieldSet(Class("choice"), Legend(Text(legend)), Div(Map(picks, func(p Pick) Node {
		return Label(If(p.Picture != nil, Class("pictured")),
			Input(Type("radio"), Name(name), Value(p.Value), If(p.Value == chosen, Checked())),
			p.Picture, Strong(If(p.Picture != nil, Class("unseen")), If(p.Language != "", Lang(p.Language)), Text(p.Label)), If(p.Note != "", Small(Text(p.Note))),
		)
	})))
}

// Toggle is a switch that sends "on" when it is on.
func Toggle(name, label, note string, on bool) Node {
	return Label(Class("toggle"),
		Span(Strong(Text(label)), If(note != "", Small(Text(note)))),
		Input(Type("checkbox"), Role("switch"), Name(name), If(on, Checked())),
	)
}

// PostButton is a button that posts to an address.
func PostButton(action, class string, label ...Node) Node {
	return Form(Method("post"), Action(action), Button(Class("button "+class), Group(label)))
}

// Problem shows why a form was refused. It is nothing for no error.
func (v *Visit) Problem(err error) Node {
	if err == nil {
		return nil
	}
	return P(Class("problem"), Role("alert"), Text(v.Explain(Refusal(err))))
}

// Ago words how long ago something happened, which needs no time zone.
func (v *Visit) Ago(then time.Time) string {
	switch age := time.Since(then); {
	case age < time.Minute:
		return v.T("ago.now")
	case age < time.Hour:
		return v.T("ago.minutes", "count", int(age.Minutes()))
	case age < 24*time.Hour:
		return v.T("ago.hours", "count", int(age.Hours()))
	default:
		return v.T("ago.days", "count", int(age.Hours()/24))
	}
}

// Verbatim marks letters, words and clues in play. They are English on any page, and a browser must not translate them.
func Verbatim() Node { return Group{Lang("en"), Attr("translate", "no")} }

// Picks words each value by the message with the prefix, and by its ".note".
func Picks(v *Visit, prefix string, values ...string) (all []Pick) {
	for _, value := range values {
		all = append(all, Pick{Value: value, Label: v.T(prefix + value), Note: v.T(prefix + value + ".note")})
	}
	return all
}
