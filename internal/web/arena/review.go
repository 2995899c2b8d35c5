package arena

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/ruleform"
)

func (a Pages) showReview(v *page.Visit, s stored) error {
	changes, err := a.ratingChanges(v, s)
	if err != nil {
		return err
	}
	climb, err := a.climb(v, s)
	if err != nil {
		return err
	}
	outcome, heading := headline(v, s)
	frame := page.Frame{
		Title: v.T("review.title"), Studio: true, Script: "arena/review-coach",
		Styles: []string{"meaning", "arena/review", "arena/coach"}, Messages: []string{"coach.", "meaning.", "card.pos.", "match.method."},
	}
	if climb != nil {
		frame.Styles = append(frame.Styles, "arena/ladder")
	}
	if s.log.BetweenPeople() {
		frame.Script, frame.Messages = "arena/review", append(frame.Messages, "watch.", "rules.", "match.late")
	}
	return v.Show(frame, Div(Class("review"), Data("pack", s.log.Rules.Pack), If(s.log.BetweenPeople(), Data("asks-invitations", "")),
		Section(Class("result "+outcome),
			If(outcome == "won", Div(Class("confetti"), Aria("hidden", "true"), Map(make([]struct{}, 12), func(struct{}) Node { return I() }))),
			P(Class("cap"), Text(describe(v, s.log.Rules, s.log.Repeats))),
			H1(Text(heading)),
			endingNote(v, s),
			finalScores(v, s, changes), climb,
			If(outcome == "won" && s.log.Rules.Rated && changes[s.seat].After == changes[s.seat].Before,
				P(Small(Text(v.T("review.no-gain", "max", rating.MaxUntriedWins))))),
			Div(Class("actions"), onward(v, s),
				If(len(s.Revealed()) > 0, page.PostButton(matchPath(s.log.ID)+"/link", "", page.Icon("send"), Text(v.T("beat.share")))),
				A(Class("button"), Href("/api/v1/matches/"+s.log.ID+"/log"), Download(""), page.Icon("download"), Text(v.T("review.log"))),
			),
		),
		If(len(s.Revealed()) > 0, Section(Class("panel"),
			H2(Text(v.T("review.rounds"))),
			P(Text(total(v, s))), ownWorth(v, s),
			Ol(Class("rounds"), Map(s.Revealed(), func(r *match.Round) Node { return reviewRound(v, s, r) })),
			If(len(s.Revealed()) > 1 && slices.ContainsFunc(s.Revealed(), s.missed),
				page.PostButton(matchPath(s.log.ID)+"/retry", "retry", page.Icon("undo"), Text(v.T("review.retry.all")))),
			If(!s.log.Shared() && !s.remote() && slices.ContainsFunc(s.Revealed(), s.missed),
				P(A(Class("button retry"), Href("/arena/training"), page.Icon("bolt"), Text(v.T("training.review"))))),
		)),
	))
}

// headline returns the match's outcome and the words for it. A shared screen takes the winner's side.
func headline(v *page.Visit, s stored) (string, string) {
	switch r := s.Result(); {
	case s.log.Shared() && r.Winner != play.Nobody:
		return "won", v.T("pair.won", "name", s.faces[r.Winner].name)
	case s.log.Shared() && r.Ending == play.Stopped:
		return "practised", v.T("pair.stopped")
	case oneTry(s.log.Rules) && r.Winner == play.Nobody && (len(s.faces) == 1 || r.Ending == play.Stopped):
		return "practised", v.T("outcome.practised")
	}
	outcome := outcome(*s.Result(), s.seat, len(s.faces) == 1)
	return outcome, v.T("outcome." + outcome + ".heading")
}

func total(v *page.Visit, s stored) string {
	id, scored, available := "review.total", 0, s.Available()
	if s.log.Shared() {
		id = "pair.total"
	}
	for _, r := range s.Revealed() {
		scored += s.scored(r)
	}
	return v.T(id, "scored", scored, "available", available, "percent", 100*scored/max(available, 1))
}

// ownWorth credits the answers that an opponent bettered, which the score leaves out.
func ownWorth(v *page.Visit, s stored) Node {
	worth, available := 0, s.Available()
	for _, r := range s.Revealed() {
		points, _ := r.Worth(r.Verdicts[s.seat])
		worth += points
	}
	return If(len(s.faces) > 1 && !s.log.Shared() && s.log.Rules.Scoring == match.BestOnly,
		P(Text(v.T("review.worth", "worth", worth, "available", available, "percent", 100*worth/max(available, 1)))))
}

// outcome names a result from one seat's side, as the messages "outcome.*" do.
func outcome(r play.Outcome, seat play.Seat, alone bool) string {
	switch {
	case alone || r.Ending == play.Stopped:
		return "practised"
	case r.Ending == play.Void:
		return "void"
	case r.Winner == seat:
		return "won"
	case r.Winner == play.Nobody:
		return "drew"
	case r.Ending != play.PlayedOut:
		return string(r.Ending)
	}
	return "lost"
}

// describe names a match's format and any rule options in a few words.
func describe(v *page.Visit, o match.Rules, repeats []round.Deal) string {
	return strings.Join(append([]string{formatOf(v, o, repeats)}, ruleform.Facts(v, o.Variations)...), " · ")
}

func formatOf(v *page.Visit, o match.Rules, repeats []round.Deal) string {
	switch {
	case o.Daily != "":
		return v.T("describe.daily", "date", o.Daily)
	case o.Link != "":
		return v.T("beat.name")
	case o.Tournament != "":
		return v.T("tournament.name")
	case len(repeats) > 0:
		return v.T("describe.repeats", "count", len(repeats))
	case o.Rated:
		return v.T("describe.rated")
	case o.Endless:
		return v.T("describe.practice", "what", v.T("practice."+string(o.Order)))
	case o.Practice:
		return v.T("describe.practice", "what", v.T("format."+o.Order.Name()))
	}
	return v.T("describe.match", "what", v.T("format."+o.Order.Name()), "count", len(o.Order))
}

// endingNote tells a player of an early end that was not their own doing.
func endingNote(v *page.Visit, s stored) Node {
	r := s.Result()
	if r.Ending == play.Void || r.Winner == s.seat && r.Ending != play.PlayedOut {
		return P(Text(v.T("review.ending." + string(r.Ending))))
	}
	return nil
}

func finalScores(v *page.Visit, s stored, changes map[play.Seat]rating.Change) Node {
	var pods Group
	for seat := range s.log.Seats() {
		f := s.faces[seat]
		name := Text(f.name)
		if f.player != "" && s.log.BetweenPeople() {
			name = A(Href("/players/"+f.player), name)
		}
		if c, rated := changes[seat]; rated {
			f.level = v.T("review.rating", "rating", c.After, "change", numbers.Printed(fmt.Sprintf("%+d", c.After-c.Before)))
		}
		pods = append(pods, Div(If(s.Result().Winner == seat, Class("winner")),
			page.Avatar(f.avatar, f.colour), Strong(name), If(f.level != "", Small(Class("cap"), Text(f.level))),
			B(Text(strconv.Itoa(s.Scores()[seat])))))
	}
	return Div(Class("final"), pods)
}

// onward offers the next match. One between people is arranged through the lobby.
func onward(v *page.Visit, s stored) Node {
	if oneTry(s.log.Rules) {
		return afterOneTry(v, s.log.Rules)
	}
	if id := s.log.Rules.Tournament; id != "" {
		return Group{A(Class("button primary large"), Href(tournament.Path(id)), Text(v.T("tournament.back"))), reportButton(v, s)}
	}
	if !s.log.BetweenPeople() {
		setup := "/arena"
		if s.log.Shared() {
			setup = pairPath
		} else if s.log.Rules.Practice {
			setup = "/arena/practice"
		}
		return Group{
			playAgain(v, s),
			A(Class("button"), Href(setup), Text(v.T("review.change"))),
		}
	}
	this, opponent := Group{Name("match"), Value(s.log.ID)}, s.faces[s.seat.Other()].player
	return Group{
		If(opponent != "", page.PostButton("/lobby/rematch", "primary large", this, Text(v.T("review.rematch")))),
		page.PostButton("/lobby/again", "", this, Text(v.T("review.again"))),
		reportButton(v, s),
	}
}

func reportButton(v *page.Visit, s stored) Node {
	opponent := s.faces[s.seat.Other()].player
	return If(opponent != "", A(Class("button"), Href("/lobby/report?player="+opponent+"&match="+s.log.ID), page.Icon("flag"), Text(v.T("match.report"))))
}
