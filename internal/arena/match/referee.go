package match

// referee deals, and rules on moves. What it decides becomes an event.
type referee struct {
	state
	kit   Kit
	fresh []Event
}

// emit stamps an event, applies it and queues it for the caller.
func (ref *referee) emit(e Event) {
	e.Seq, e.Round, e.At = ref.seq+1, len(ref.rounds), ref.now
	if e.Type == roundBegan {
		e.Round, e.At, e.After = e.Round+1, 0, ref.now
	}
	ref.apply(e)
	ref.fresh = append(ref.fresh, e)
}

func (ref *referee) flush() []Event {
	events := ref.fresh
	ref.fresh = nil
	return events
}
