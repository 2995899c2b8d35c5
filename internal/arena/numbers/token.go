package numbers

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/wordhall/wordhall/internal/reason"
)

type kind int

const (
	none kind = iota
	number
	operator
	opening
	closing
	equals
	separator
)

type token struct {
	kind kind
	text string
	// value is zero for a number that no tile or step can give, such as a
	// decimal or one too long to hold.
	value int
}

// symbols maps the ways in which keyboards and word processors spell each
// symbol to its token.
var symbols = func() map[rune]token {
	symbols := map[rune]token{}
	for spellings, symbol := range map[string]token{
		"+":               {kind: operator, text: Plus},
		"-−–—‐‑":          {kind: operator, text: Minus},
		"*xX×·⋅∗✕✖":       {kind: operator, text: Times},
		"/÷∕⁄":            {kind: operator, text: Divide},
		"(":               {kind: opening, text: "("},
		"[":               {kind: opening, text: "["},
		")":               {kind: closing, text: ")"},
		"]":               {kind: closing, text: "]"},
		"=→":              {kind: equals, text: "="},
		",;.、。\n\r\u2028": {kind: separator, text: ","},
	} {
		for _, r := range spellings {
			symbols[r] = symbol
		}
	}
	return symbols
}()

var (
	arrows        = strings.NewReplacer("->", "=", "=>", "=")
	leadingNumber = regexp.MustCompile(`^\d*\.?\d+`)
	thousands     = regexp.MustCompile(`[1-9]\d{0,2}(,\d{3})+\b`)
)

// tidy drops what cannot be seen, and gives full-width characters and typed
// arrows their plain forms.
func tidy(line string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, line)
	return arrows.Replace(width.Fold.String(visible))
}

// joinThousands removes every comma that could be marking thousands.
func joinThousands(line string) string {
	return thousands.ReplaceAllStringFunc(line, func(digits string) string {
		return strings.ReplaceAll(digits, ",", "")
	})
}

// scan cuts a tidy line into tokens.
func scan(line string) ([]token, *reason.Reason) {
	var tokens []token
	for line != "" {
		if digits := leadingNumber.FindString(line); digits != "" {
			value, err := strconv.Atoi(digits)
			if err != nil {
				value = 0
			}
			tokens = append(tokens, token{number, digits, value})
			line = line[len(digits):]
			continue
		}
		r, size := utf8.DecodeRuneInString(line)
		if symbol, known := symbols[r]; known {
			tokens = append(tokens, symbol)
		} else if !unicode.IsSpace(r) {
			return nil, reason.New("sum.unknown_character", "character", printable(r))
		}
		line = line[size:]
	}
	return tokens, nil
}

func printable(r rune) string {
	if unicode.IsPrint(r) {
		return string(r)
	}
	return fmt.Sprintf("%U", r)
}
