package site

import (
	"cmp"
	"context"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/web/page"
)

const (
	removePackPath = "/settings/packs/remove"
	maxListedUses  = 10
)

// Matches knows which unfinished matches are played with a pack.
type Matches interface {
	PackUses(ctx context.Context, pack string) ([]packs.Use, error)
}

func (a Pages) askToRemovePack(v *page.Visit) error {
	pack, err := a.Packs.Find(v.R.Context(), v.R.FormValue("name"))
	if err != nil {
		return err
	}
	uses, err := a.Matches.PackUses(v.R.Context(), pack.Name)
	if err != nil {
		return err
	}
	title := v.T("packs.remove.ask", "name", pack.Name)
	return v.Show(page.Frame{Title: title}, Div(Class("prose"), H1(Text(title)),
		Section(Class("panel stack"), packUses(v, uses), P(Text(v.T("packs.remove.finished"))),
			Div(Class("actions"),
				A(Class("button primary"), Href(packsPath), Text(v.T("packs.remove.keep"))),
				page.PostButton(removePackPath, "", Name("name"), Value(pack.Name), Text(v.T("packs.remove.confirm"))))),
	))
}

func packUses(v *page.Visit, uses []packs.Use) Node {
	if len(uses) == 0 {
		return P(Text(v.T("packs.remove.unused")))
	}
	return Group{
		P(Strong(Text(v.T("packs.remove.used", "count", len(uses))))),
		Ul(Map(uses[:min(len(uses), maxListedUses)], func(u packs.Use) Node {
			return Li(Text(v.T("packs.remove.use", "name", cmp.Or(u.Player, v.T("player.guest")), "round", max(u.Round, 1), "ago", v.Ago(u.Created))))
		}), If(len(uses) > maxListedUses, Li(Text("…")))),
	}
}

func (a Pages) removePack(v *page.Visit) error {
	if _, err := a.Packs.Remove(v.R.Context(), v.R.PostFormValue("name")); err != nil {
		return err
	}
	return v.Redirect(packsPath)
}
