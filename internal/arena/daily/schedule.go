package daily

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	calendar "github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/lexicon"
)

// scheduleText has a row for each day from the first, with no gaps: the date, two racks, six tiles, their target,
// a third rack, a scramble and its answer. Players have met its rows, so tools/arenagen only ever adds to it.
//
//go:embed schedule.tsv
var scheduleText string

var schedule = sync.OnceValue(func() []string { return strings.Split(strings.TrimSpace(scheduleText), "\n") })

// dealsOf gives the deals of any day from the first. After the last row the days repeat, oldest first.
func dealsOf(day calendar.Day) []round.Deal {
	row := strings.Fields(schedule()[int(day-calendar.First)%len(schedule())])
	figures := make([]int, numbers.TileCount+1)
	for i := range figures {
		figures[i], _ = strconv.Atoi(row[3+i]) // a test reads every row
	}
	rack := func(column int) round.Deal {
		return round.Deal{Kind: letters.Code, Puzzle: round.Puzzle{Rack: row[column]}}
	}
	return []round.Deal{
		rack(1), rack(2),
		{Kind: numbers.Code, Puzzle: round.Puzzle{Tiles: figures[:numbers.TileCount], Target: figures[numbers.TileCount]}},
		rack(10),
		{Kind: conundrum.Code, Puzzle: round.Puzzle{Rack: row[11]}, Answer: row[12]},
	}
}

// mostOf gives the points on offer in each round of a day. Racks are chosen to offer the same in both spellings.
func mostOf(day calendar.Day) (most []int) {
	for _, deal := range dealsOf(day) {
		most = append(most, match.KindOf(deal.Kind).Best(lexicon.Builtin(lexicon.UK), deal).Points)
	}
	return most
}
