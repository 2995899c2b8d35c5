package rating

import (
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/web/page"
)

// pools shows each of a player's other ratings with its trend.
func pools(v *page.Visit, all []rating.Pool) Node {
	return If(len(all) > 0, Div(Class("pools"), Map(all, func(p rating.Pool) Node {
		games := v.T("pool.games", "count", p.Games)
		if p.Provisional {
			games = v.T("pool.provisional", "games", games)
		}
		return Section(Class("panel"),
			H2(Class("cap"), Text(v.T("pool."+p.Name))), Strong(Text(strconv.Itoa(p.Rating))), Small(Text(games)),
			Iff(len(p.History) > 1, func() Node { return sparkline(v, p.History) }))
	})))
}
