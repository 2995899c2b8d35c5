package match

import (
	"strings"
	"unicode"

	"github.com/wordhall/wordhall/internal/reason"
)

// Kind is a type of round.
type Kind string

// The kinds, as an [Order] spells them.
const (
	Letters   Kind = "L"
	Numbers   Kind = "N"
	Conundrum Kind = "C"
)

// Order lists a match's rounds, a letter for each.
type Order string

// The named formats.
const (
	Standard     Order = "LLNLLNLLNLLLLNC"
	NumbersHeavy Order = "LLNLNLNLNLLLLNC"
	Quick        Order = "LLNLC"
)

const (
	// MaxRounds bounds a custom order.
	MaxRounds = 30
	// MaxLetters bounds its letters rounds: a thirteenth could empty the consonant stack.
	MaxLetters = 12
)

// Format is an order with a name.
type Format struct {
	Name  string
	Order Order
}

// Formats lists the named formats, the default first.
var Formats = []Format{{"standard", Standard}, {"numbers-heavy", NumbersHeavy}, {"quick", Quick}}

// ParseOrder reads a format's name, or a custom order in any case and with any spaces or commas.
func ParseOrder(text string) (Order, *reason.Reason) {
	for _, f := range Formats {
		if strings.EqualFold(text, f.Name) {
			return f.Order, nil
		}
	}
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	order := Order(strings.ToUpper(strings.Join(parts, "")))
	return order, order.check()
}

// Name returns the order's format name, or "custom".
func (o Order) Name() string {
	for _, f := range Formats {
		if f.Order == o {
			return f.Name
		}
	}
	return "custom"
}

// kind returns the kind of round number n, counting from 1 and going round again after the last.
func (o Order) kind(n int) Kind { return Kind(o[(n-1)%len(o)]) }

func (o Order) check() *reason.Reason {
	if rest := []rune(strings.TrimLeft(string(o), "LNC")); len(rest) > 0 {
		return reason.New("order.kind", "kind", string(rest[0]))
	}
	if len(o) < 1 || len(o) > MaxRounds {
		return reason.New("order.length", "max", MaxRounds)
	}
	if strings.Count(string(o), string(Letters)) > MaxLetters {
		return reason.New("order.letters", "max", MaxLetters)
	}
	return nil
}
