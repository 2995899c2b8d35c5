package site

import (
	"net/http"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) settings(v *page.Visit) error { return a.showSettings(v, http.StatusOK, packNews(v)) }

// showSettings puts news of a pack, good or bad, beside the form that adds them.
func (a Pages) showSettings(v *page.Visit, status int, news Node) error {
	added, err := a.Packs.List(v.R.Context())
	if err != nil {
		return err
	}
	s := v.Player.Settings
	frame := page.Frame{Title: v.T("settings.title"), Status: status, Script: "settings", Messages: []string{"settings.saved", "settings.keys.press"}}
	return v.Show(frame, Div(Class("prose"),
		H1(Text(v.T("settings.title"))),
		P(Class("lead"), Text(v.T("settings.lead"))),
		Section(Class("panel notice"), P(Text(v.T("settings.account"))), A(Class("button"), Href("/account"), Text(v.T("menu.account")))),
		El("settings-form", Form(Method("post"), Action("/settings"),
			panel(v.T("settings.you"), identity(v)),
			panel(v.T("settings.display"), languages(v), display(v)),
			panel(v.T("settings.sound"),
				page.Toggle("muted", v.T("settings.mute"), "", s.Sound.Muted),
				slider("clock", v.T("settings.volume.clock"), s.Sound.Clock),
				slider("tiles", v.T("settings.volume.tiles"), s.Sound.Tiles),
				slider("results", v.T("settings.volume.results"), s.Sound.Results),
				haptics(v),
			),
			panel(v.T("arena.name"),
				page.Toggle("teasers", v.T("settings.teasers"), v.T("settings.teasers.note"), s.Teasers),
				page.Toggle("origins", v.T("settings.origins"), v.T("settings.origins.note"), s.Origins),
				page.Toggle("remarks", v.T("settings.remarks"), v.T("settings.remarks.note"), s.Remarks),
				dictionary(v, added),
			),
			panel(v.T("settings.keys"), shortcuts(v)),
			panel(v.T("crash.title"), telemetry(v)),
		)),
		packPanel(v, added, news),
		v.Slot(page.EndOfSettings),
	))
}

func panel(title string, content ...Node) Node {
	return Section(Class("panel stack"), H2(Text(title)), Group(content))
}

func identity(v *page.Visit) Node {
	var avatars, colours []page.Pick
	for _, name := range account.Avatars {
		avatars = append(avatars, page.Pick{Value: name, Label: v.T("avatar." + name), Picture: page.Avatar(name, "plain")})
	}
	for _, name := range account.Colours {
		colours = append(colours, page.Pick{Value: name, Label: v.T("colour." + name), Picture: Span(Class("avatar " + name))})
	}
	return Group{
		Label(Class("field"), Strong(Text(v.T("settings.name"))),
			Input(Name("name"), Value(v.Player.Name), MaxLength(strconv.Itoa(account.MaxName)),
				Placeholder(v.T("player.you")), AutoComplete("nickname"))),
		page.Choice("avatar", v.T("settings.avatar"), v.Player.Avatar, avatars...),
		page.Choice("colour", v.T("settings.colour"), v.Player.Colour, colours...),
	}
}

func dictionary(v *page.Visit, added []packs.Label) Node {
	chosen, picks := "", []page.Pick{{Label: v.T("settings.pack.builtin"), Note: v.T("settings.pack.builtin.note")}}
	for _, pack := range added {
		picks = append(picks, page.Pick{Value: pack.Name, Label: pack.Name, Note: v.T("settings.pack.words", "count", pack.Words)})
		if pack.Name == v.Player.Settings.Pack {
			chosen = pack.Name
		}
	}
	return Group{
		page.Choice("spelling", v.T("settings.spelling"), string(v.Player.Settings.Spelling),
			page.Pick{Value: string(lexicon.UK), Label: v.T("spelling.uk"), Note: v.T("spelling.uk.note")},
			page.Pick{Value: string(lexicon.US), Label: v.T("spelling.us"), Note: v.T("spelling.us.note")}),
		If(len(added) > 0, page.Choice("pack", v.T("settings.pack"), chosen, picks...)),
	}
}

func telemetry(v *page.Visit) Node {
	destination := v.T("crash.switch.shared")
	if v.Owner() {
		destination = v.T("crash.switch.own")
	}
	return Group{page.Toggle("telemetry", v.T("crash.switch"), destination, v.Player.Settings.Telemetry), Small(Text(v.T("crash.holds")))}
}

func slider(name, label string, value int) Node {
	return Label(Class("slider"), Strong(Text(label)),
		Input(Type("range"), Name(name), Min("0"), Max("100"), Step("10"), Value(strconv.Itoa(value))))
}
