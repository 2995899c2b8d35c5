package archive

// columns are a match's JSON with like put beside like, which compresses to less than half of what the rows would.
type columns [4][]byte

const (
	shape   = iota // the text, with a mark where each value was taken out. One round's is much like another's
	steps          // by how much counters moved, as signed varints
	numbers        // other whole numbers, as unsigned varints
	words          // strings, each ended by a quote
)

// The marks in a shape are control characters, which JSON's encoder never writes.
const (
	escape   = iota // the next byte is text, though it looks like a mark
	endKind         // the text so far is the row's kind
	endEvent        // the row is whole, and is an event
	endRound
	aNumber
	aWord
	// From here each counter has three marks: it is as it was, it is one more, or it has moved by the next of the steps.
	firstCounter
	marks = firstCounter + 3*len(counters)
)

// counters are the fields whose values are stored as the change since the last. The first stands for the row's number.
var counters = [...]string{"", "seq", "round", "number", "at"}

// isShape says whether a field has so few values that they are best left in the shape.
func isShape(field string) bool {
	switch field {
	case "type", "kind", "seat", "chooser", "pack", "sha256", "ending":
		return true
	}
	return false
}
