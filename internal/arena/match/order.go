package match

import (
	"strings"
	"unicode"

	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/reason"
)

// Order lists a match's rounds, a letter for each.
type Order string

// The named formats.
const (
	Standard     Order = "LLNLLNLLNLLLLNC"
	NumbersHeavy Order = "LLNLNLNLNLLLLNC"
	Classic      Order = "LLLNLLLNC"
	Quick        Order = "LLNLC"
)

// MaxRounds bounds a custom order.
const MaxRounds = 30

// Format is an order with a name.
type Format struct {
	Name  string
	Order Order
}

// Formats lists the named formats, the default first.
var Formats = []Format{{"standard", Standard}, {"numbers-heavy", NumbersHeavy}, {"classic", Classic}, {"quick", Quick}}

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
func (o Order) kind(n int) round.Code { return round.Code(o[(n-1)%len(o)]) }

func (o Order) check() *reason.Reason {
	for _, code := range o {
		if KindOf(round.Code(code)) == nil {
			return reason.New("order.kind", "kind", string(code))
		}
	}
	if len(o) < 1 || len(o) > MaxRounds {
		return reason.New("order.length", "max", MaxRounds)
	}
	for _, kind := range kinds {
		if t := kind.Traits(); t.Most > 0 && strings.Count(string(o), string(t.Code)) > t.Most {
			return t.TooMany
		}
	}
	return nil
}
