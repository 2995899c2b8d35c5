package wordplay

import "github.com/wordhall/wordhall/internal/reason"

// Device is a kind of wordplay as solvers name it.
type Device string

// The eight main devices, then the two minor ones.
const (
	Anagram          Device = "anagram"
	Charade          Device = "charade"
	Container        Device = "container"
	Deletion         Device = "deletion"
	Reversal         Device = "reversal"
	DoubleDefinition Device = "double-definition"
	Hidden           Device = "hidden"
	Homophone        Device = "homophone"

	Letters    Device = "letters"
	Spoonerism Device = "spoonerism"
)

// shape is what an operation works on.
type shape int

const (
	onText    shape = iota // the clue's words, with no indicator
	onLiteral              // letters that the solver can see
	onOne                  // the result of any one part
	onTwo                  // two parts, whose roles the indicator's direction gives
	onSeveral              // two or more parts in the clue's order, with no indicator
)

type operation struct {
	device Device
	shape  shape
	// senses names the lists that its indicator may be on. With two parts, the
	// first list is for an indicator said of the first part, and the second for
	// one said of the second: "A holds B", "B enters A".
	senses []string
	// spell returns the node's letters, given that its inputs have theirs.
	spell func(*node) (string, *reason.Reason)
}

var operations = map[string]operation{
	"lit":     {"", onText, nil, spellLiteral},
	"syn":     {"", onText, nil, spellSynonym},
	"abbr":    {"", onText, nil, spellAbbreviation},
	"join":    {Charade, onSeveral, nil, spellJoin},
	"anagram": {Anagram, onLiteral, []string{"anagram"}, spellAnagram},
	"hidden":  {Hidden, onLiteral, []string{"hidden"}, spellHidden},
	"reverse": {Reversal, onOne, []string{"reverse"}, spellReversal},
	"contain": {Container, onTwo, []string{"contain-around", "contain-inside"}, spellContainer},
	"delete":  {Deletion, onOne, []string{"delete-first", "delete-last", "delete-ends", "delete-middle"}, spellTrim},
	"first":   {Letters, onLiteral, []string{"first", "first-each"}, spellInitials},
	"last":    {Letters, onLiteral, []string{"last", "last-each"}, spellFinals},
	"ends":    {Letters, onLiteral, []string{"ends"}, spellEnds},
	"middle":  {Letters, onLiteral, []string{"middle"}, spellMiddle},
	"odd":     {Letters, onLiteral, []string{"odd"}, spellAlternate(0)},
	"even":    {Letters, onLiteral, []string{"even"}, spellAlternate(1)},
	"sound":   {Homophone, onOne, []string{"sound"}, spellSound},
	"spoon":   {Spoonerism, onOne, []string{"spoon"}, spellSound},
}

// operationOf tells apart the two forms that join and delete each have.
func operationOf(p Part) (operation, bool) {
	switch {
	case p.Op == "join" && p.Ind != "":
		return operation{Charade, onTwo, []string{"join-before", "join-after"}, spellJoin}, true
	case p.Op == "delete" && len(p.Of) > 1:
		return operation{Deletion, onTwo, []string{"delete-losing", "delete-leaving"}, spellRemoval}, true
	}
	op, ok := operations[p.Op]
	return op, ok
}
