package arena

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

const (
	// matchesSearched is how far back "Rounds I missed" looks.
	matchesSearched = 20
	maxRepeats      = letters.MaxRounds
)

var errNoneMissed = reason.New("practice.none-missed")

// dictionary is the words by which a match is judged.
type dictionary struct {
	spelling lexicon.Spelling
	pack     string
}

func dictionaryOf(o match.Rules) dictionary { return dictionary{o.Spelling, o.Pack} }

// scored is what the visitor took from a round: at a shared screen, the better of the two seats.
func (s stored) scored(r *match.Round) int {
	if s.log.Shared() {
		return slices.Max(r.Points)
	}
	return r.Points[s.seat]
}

func (s stored) missed(r *match.Round) bool { return s.scored(r) < r.Best.Points }

// retry deals again the missed round that the form names or, if it names none, the match's first few.
func (a Pages) retry(v *page.Visit, s stored) error {
	var repeats []round.Deal
	asked := v.R.PostFormValue("round")
	for _, r := range s.Revealed() {
		if s.missed(r) && (asked == "" || asked == strconv.Itoa(r.Number)) {
			repeats = append(repeats, r.Deal())
		}
	}
	return a.practiseAgain(v, repeats, dictionaryOf(s.log.Rules), s.log.Rules.Untimed, "")
}

// recentlyMissed lists the visitor's own missed rounds, the latest first. Only the latest try at a deal counts.
// A match has one dictionary, so rounds of words that were judged by another than the latest wait for a later turn.
func (a Pages) recentlyMissed(v *page.Visit) (repeats []round.Deal, words dictionary, err error) {
	listings, err := a.Archive.RecentMatches(v.R.Context(), v.Player.ID, matchesSearched)
	if err != nil {
		return nil, words, err
	}
	tried := map[string]bool{}
	for _, l := range listings {
		if l.Opponent.Level == match.Companion || len(repeats) >= maxRepeats {
			continue
		}
		s, err := a.load(v, l.ID)
		if err != nil {
			return nil, words, err
		}
		for _, r := range slices.Backward(s.Revealed()) {
			deal := fmt.Sprint(r.Puzzle)
			if s.missed(r) && !tried[deal] {
				if !slices.ContainsFunc(repeats, func(taken round.Deal) bool { return taken.Kind != numbers.Code }) {
					words = dictionaryOf(l.Options)
				}
				if r.Kind == numbers.Code || words == dictionaryOf(l.Options) {
					repeats = append(repeats, r.Deal())
				}
			}
			tried[deal] = true
		}
	}
	return repeats, words, nil
}

func (a Pages) practiseAgain(v *page.Visit, repeats []round.Deal, words dictionary, untimed bool, level string) error {
	if len(repeats) == 0 {
		return showPractice(v, errNoneMissed)
	}
	repeats = repeats[:min(len(repeats), maxRepeats)]
	options := match.Rules{
		Order: match.OrderOf(repeats), Clock: match.Studio, Spelling: words.spelling, Pack: words.pack, Practice: true, Untimed: untimed,
		Variations: match.Variations{Seconds: v.Player.Settings.Seconds}.Plain(),
	}
	id, err := a.create(v, options, level, repeats...)
	if err != nil {
		return err
	}
	return v.Redirect(matchPath(id))
}
