package match

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// Recorded stands in place of a level for someone who played the same deals earlier.
// Their seat makes no move and is never waited for, so it gives nothing away before a reveal.
const Recorded = "recorded"

func (s Setup) recordedSeat() play.Seat {
	return play.Seat(slices.IndexFunc(s.Contestants, func(c play.Contestant) bool { return c.Level == Recorded }))
}

// playBack gives a recorded seat the verdict that it had at the time.
func (ref *referee) playBack() {
	if seat, number := ref.setup.recordedSeat(), len(ref.rounds); seat != play.Nobody && ref.isRepeat(number) {
		if verdict := ref.setup.Repeats[number-1].Recorded; verdict != nil {
			ref.emit(Event{Type: judged, Seat: seat, Verdict: verdict})
		}
	}
}

// Recording returns the revealed deals with one seat's verdicts, as far as they fit in an order, and what those verdicts are worth.
// Tie-breaks are left out.
func (m *Match) Recording(seat play.Seat) (deals []round.Deal, worth int) {
	for _, r := range m.Revealed() {
		if r.Crucial || (OrderOf(deals)+Order(r.Kind)).check() != nil {
			break
		}
		deal := r.Deal()
		deal.Recorded = r.Verdicts[seat]
		points, _ := r.Worth(deal.Recorded)
		deals, worth = append(deals, deal), worth+points
	}
	return deals, worth
}
