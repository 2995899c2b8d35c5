package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/textfile"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/ruleform"
)

// A calendar is told the likely length: for each game, a minute a round and a few between, and five games unless the number is set.
const (
	betweenGames = 3
	usualRounds  = 5
)

func attach(v *page.Visit, name, contentType string) {
	v.W.Header().Set("Content-Type", contentType+"; charset=utf-8")
	v.W.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	v.W.Header().Set("Cache-Control", "no-store")
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// sendResults writes the table, with each round's opponent, result and points after it.
func sendResults(v *page.Visit, t tournament.View) error {
	heads := []string{v.T("tournament.place"), v.T("tournament.player"), v.T("tournament.wins"), v.T("tournament.opponents"), v.T("tournament.points")}
	fixed, perRound := len(heads), []string{v.T("tournament.opponent"), v.T("tournament.result"), v.T("tournament.points")}
	for round := range t.Round {
		for _, head := range perRound {
			heads = append(heads, fmt.Sprint(v.T("tournament.round", "round", round+1), ": ", head))
		}
	}
	rows, rowOf, named := [][]string{heads}, map[int][]string{}, names(v, t)
	for _, s := range t.Table {
		row := make([]string, len(heads))
		copy(row, []string{strconv.Itoa(s.Place), named[s.Number], decimal(s.Wins), decimal(s.Opponents), strconv.Itoa(s.Points)})
		rows, rowOf[s.Number] = append(rows, row), row
	}
	for _, b := range t.Boards {
		for seat, side := range b.Sides {
			cells := rowOf[side.Entrant][fixed+(b.Round-1)*len(perRound):]
			if side.Result != tournament.Bye {
				cells[0] = named[b.Sides[1-seat].Entrant]
			}
			if !b.InPlay() {
				cells[1], cells[2] = v.T("tournament.result."+string(side.Result)), strconv.Itoa(side.Points)
			}
		}
	}
	attach(v, "tournament.csv", "text/csv")
	return textfile.WriteCSV(v.W, slices.Values(rows))
}

func sendCalendar(v *page.Visit, t tournament.View) error {
	if t.Starts == nil {
		return page.ErrMissing
	}
	rules, link, calendar := arena.RulesOf(t.Options), v.URL(tournament.Path(t.ID)), ics.NewCalendarFor("Wordhall")
	event := calendar.AddEvent(t.ID + "@wordhall")
	event.SetDtStampTime(t.Created)
	event.SetStartAt(*t.Starts)
	event.SetEndAt(t.Starts.Add(time.Duration(cmp.Or(t.Rounds, usualRounds)*(len(rules.Order)+betweenGames)) * time.Minute))
	event.SetSummary(titleOf(v, t.Summary))
	event.SetDescription(strings.Join([]string{strings.Join(ruleform.AllFacts(v, rules), " · "), v.T("tournament.check-in.note"), link}, "\n"))
	event.SetURL(link)
	attach(v, "tournament.ics", "text/calendar")
	return calendar.SerializeTo(v.W, ics.WithNewLineWindows)
}
