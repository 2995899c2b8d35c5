package beat

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/beat"
	"github.com/wordhall/wordhall/internal/web/dailyarena"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/preview"
)

// tableRows is how many takers a link's table lists, beside the sender and the visitor.
const tableRows = 20

func frame(v *page.Visit) page.Frame {
	return page.Frame{
		Title: v.T("beat.name"), Studio: true, Styles: []string{"daily", "sharing", "dailyarena/result", "dailyarena/link"},
		Script: "daily/share-button", Messages: []string{"daily."},
	}
}

// show begins no game, so a link can safely be previewed. It has the sender's answers only for someone who has finished.
func (a Pages) show(v *page.Visit, l beat.Link) error {
	ctx, own, focus := v.R.Context(), l.Sender == v.Player.ID, v.Player.ID
	sender, err := a.Sender(v, l.Code)
	if err != nil {
		return err
	}
	takers, err := a.Links.Takers(ctx, l.Code, v.Player.ID, tableRows)
	if err != nil {
		return err
	}
	if own {
		if focus = v.R.FormValue("with"); focus == "" && len(takers) > 0 {
			focus = takers[0].Player
		}
		if err := a.Links.NoteTakers(ctx, l.Code); err != nil {
			return err
		}
	}
	taker, err := a.Links.Taker(ctx, l.Code, focus)
	if err != nil {
		return err
	}
	f := frame(v)
	f.Preview = page.Preview{
		Title:       v.T("beat.dare", "name", sender.Name, "score", l.Score),
		Description: v.T("beat.pitch", "count", len(l.Deals)), Picture: preview.BeatMyGame,
	}
	head, games := dare(v, l, sender, taker, f.Preview), Node(nil)
	if own {
		head, sender.Name = sending(v, l), v.T("player.you")
	}
	if taker.Finished {
		if games, err = a.sideBySide(v, l, sender.Name, taker); err != nil {
			return err
		}
		if !slices.Contains(takers, taker) {
			takers = append(takers, taker)
		}
	}
	return v.Show(f, Div(Class("scoresheet"), head, games, If(own || len(takers) > 0, table(v, l, sender, takers)),
		If(own, Details(Class("withdraw"), Summary(Text(v.T("beat.withdraw"))), P(Text(v.T("beat.withdraw.text"))),
			page.PostButton(Path(l.Code)+"/withdraw", "", page.Icon("cross"), Text(v.T("beat.withdraw.yes")))))))
}

// dare heads the page for anyone but the sender.
func dare(v *page.Visit, l beat.Link, sender account.Player, taker beat.Taker, p page.Preview) Node {
	if taker.Finished {
		outcome := "drew"
		if taker.Score > l.Score {
			outcome = "won"
		} else if taker.Score < l.Score {
			outcome = "lost"
		}
		return Header(P(Class("cap"), Text(v.T("beat.name"))), H1(Text(v.T("outcome."+outcome+".heading"))),
			Div(Class("actions"), A(Class("button primary"), Href(dailyarena.Path), Text(v.T("dailyarena.today"))),
				A(Class("button"), Href("/arena/matches/"+taker.Match+"?review"), Text(v.T("dailyarena.review")))),
			askName(v))
	}
	label := v.T("dailyarena.play")
	if taker.Match != "" {
		label = v.T("dailyarena.resume")
	}
	return Header(page.Avatar(sender.Avatar, sender.Colour), H1(Text(p.Title)), P(Text(p.Description)),
		page.PostButton(Path(l.Code), "primary large", Text(label)),
		If(l.Rules.Daily != "", P(Small(Text(v.T("beat.daily", "date", l.Rules.Daily))))))
}

// sending heads the page for the sender.
func sending(v *page.Visit, l beat.Link) Node {
	address := v.URL(Path(l.Code))
	return Header(H1(Text(v.T("beat.name"))), P(Text(v.T("beat.send", "score", l.Score))),
		Label(Class("field"), Span(Class("unseen"), Text(v.T("beat.address"))), Input(ReadOnly(), Value(address))),
		dailyarena.ShareButton(v.T("beat.message", "score", l.Score)+"\n"+address, v.T("beat.send.go")),
		If(v.Owner(), P(Small(Text(v.T("beat.local"))))), askName(v))
}

func askName(v *page.Visit) Node {
	return If(v.Player.Name == "", P(Small(A(Href("/settings"), Text(v.T("beat.add-name"))))))
}

// table ranks the sender among the takers, above any who only equalled them. The sender may open each taker's game.
func table(v *page.Visit, l beat.Link, sender account.Player, takers []beat.Taker) Node {
	row := func(player, avatar, colour string, name Node, score int) Node {
		return Li(If(player == v.Player.ID, Class("own")), page.Avatar(avatar, colour), Span(name), B(Textf("%d", score)))
	}
	var rows []Node
	ahead := 0
	for _, t := range takers {
		name := Text(nameOf(v, t))
		if l.Sender == v.Player.ID {
			name = A(Href(comparisonPath(t)), name)
		}
		if rows = append(rows, row(t.Player, t.Avatar, t.Colour, name, t.Score)); t.Score > l.Score {
			ahead++
		}
	}
	rows = slices.Insert(rows, ahead, row(l.Sender, sender.Avatar, sender.Colour, Text(sender.Name), l.Score))
	return Section(Class("panel stack"), H2(Text(v.T("beat.table"))), Ol(Class("takers"), Group(rows)),
		If(len(takers) == 0, P(Small(Text(v.T("beat.table.empty"))))))
}
