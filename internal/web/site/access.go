package site

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/web/page"
)

func display(v *page.Visit) Node {
	return Map(v.Player.Settings.Display.Looks(), func(look account.Look) Node {
		id := "settings.display." + look.Name
		var picks []page.Pick
		for _, choice := range look.Choices {
			picks = append(picks, page.Pick{Value: choice, Label: v.T(id + "." + choice)})
		}
		return Group{page.Choice(look.Name, v.T(id), *look.Value, picks...), If(look.Name == "palette", swatches(v))}
	})
}

// swatches shows the palette at work, since little else on the page has its colours.
func swatches(v *page.Visit) Node {
	return P(Class("swatches"), Aria("hidden", "true"), Map([]string{"hit", "near", "good", "bad"}, func(name string) Node {
		return Span(Class("chip "+name), Text(v.T("settings.swatch."+name)))
	}))
}

// haptics stays hidden until the page's script finds that the device can vibrate.
func haptics(v *page.Visit) Node {
	return Div(ID("haptics"), Hidden(""),
		page.Toggle("haptics", v.T("settings.haptics"), v.T("settings.haptics.note"), v.Player.Settings.Haptics))
}

func shortcuts(v *page.Visit) Node {
	return El("shortcut-list", Class("stack"),
		Small(Text(v.T("settings.keys.note"))),
		Div(Map(v.Player.Settings.Keys.Shortcuts(), func(s account.Shortcut) Node {
			return Button(Type("button"), Class("shortcut"), Data("action", s.Action),
				Strong(Text(v.T("settings.keys."+s.Action))), Text(" "), Span(Text(v.KeyName(*s.Key))))
		})),
		Div(Class("actions"), Button(Type("button"), Class("button"), Text(v.T("settings.keys.reset")))),
	)
}
