package site

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/web/page"
)

func languages(v *page.Visit) Node {
	picks := []page.Pick{{Label: v.T("settings.language.browser")}}
	for _, l := range messages.Languages {
		picks = append(picks, page.Pick{Value: l.Tag, Label: l.Name, Language: l.Tag})
	}
	return Group{
		page.Choice("language", v.T("settings.language"), v.Player.Settings.Language, picks...),
		Small(Text(v.T("settings.language.note"))),
	}
}
