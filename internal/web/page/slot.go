package page

import . "maragu.dev/gomponents"

// Slot is a place on the shared pages that any area of the site may add to.
type Slot int

// The slots.
const (
	EveryHead Slot = iota
	TopOfHome
	EndOfSettings
	// WhoPlays takes a [Persona], which the masthead shows in place of the visitor's own.
	WhoPlays
	EndOfMasthead
	// ArenaWays is among the small buttons of the Arena's card on Home.
	ArenaWays
)

// Fill adds to a slot, after whatever is there already. The part may give nil.
func (rt *Router) Fill(slot Slot, part func(*Visit) Node) {
	if rt.slots == nil {
		rt.slots = map[Slot][]func(*Visit) Node{}
	}
	rt.slots[slot] = append(rt.slots[slot], part)
}

// Slot returns what has been added to a slot. A page that no site serves has nothing added.
func (v *Visit) Slot(slot Slot) Node {
	if v.router == nil {
		return nil
	}
	return Map(v.router.slots[slot], func(part func(*Visit) Node) Node { return part(v) })
}
