package packfile

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/wordhall/wordhall/internal/reason"
)

var (
	// pointNumber is a number with a decimal point, and commas between any groups.
	pointNumber = regexp.MustCompile(`^([1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)$`)

	swapMarks = strings.NewReplacer(",", ".", ".", ",")
	// ornaments mean the same in every country, and nothing to a word's rank.
	ornaments = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "\u2009", "", "'", "", "’", "", "_", "", "%", "")
)

// Frequency gives an entry's frequency, or 0 if it has none. Its error is a
// *reason.Reason that names the line.
func (f *File) Frequency(e Entry) (float64, error) {
	if isBlank(e.frequency) {
		return 0, nil
	}
	if count, err := strconv.ParseUint(e.frequency, 10, 64); err == nil {
		return float64(count), nil
	}
	number := bareNumber(e.frequency)
	if f.decimalComma {
		number = swapMarks.Replace(number)
	}
	frequency, err := strconv.ParseFloat(strings.ReplaceAll(number, ",", ""), 64)
	if err != nil || !pointNumber.MatchString(number) {
		const shown = 30
		value := []rune(e.frequency)
		return 0, reason.New("pack.frequency", "line", e.line, "value", string(value[:min(len(value), shown)]))
	}
	return frequency, nil
}

// OftenLowerCase reports whether a corpus's counts show that an entry is written without its capital too.
// Such a list capitalises "What", which mostly opens a sentence, as it does a name, which is hardly ever lower-case.
func (f *File) OftenLowerCase(e Entry) bool {
	const oneIn = 50
	all, _ := f.Frequency(e)
	lower, _ := f.Frequency(Entry{frequency: e.lowerCase})
	return lower > 0 && lower*oneIn >= all
}

// usesDecimalComma goes by the first frequency that can be read only one way.
// If there is none, every mark has three digits after it: then a comma groups
// thousands, and so does a point if whole numbers stand beside it, as 987 does
// beside 1.234.
func usesDecimalComma(entries []Entry) bool {
	points, whole := false, false
	for _, e := range entries {
		number := bareNumber(e.frequency)
		if !strings.ContainsAny(number, ".,") {
			whole = whole || looksNumeric(number)
			continue
		}
		asPoint, asComma := pointNumber.MatchString(number), pointNumber.MatchString(swapMarks.Replace(number))
		if asPoint != asComma {
			return asComma
		}
		points = points || asPoint && strings.Contains(number, ".")
	}
	return points && whole
}

func bareNumber(cell string) string { return strings.TrimPrefix(ornaments.Replace(cell), "+") }

// looksNumeric is true of a malformed number too, so that it gets reported.
func looksNumeric(cell string) bool {
	return strings.ContainsAny(cell, "0123456789") && strings.Trim(bareNumber(cell), "0123456789.,eE+-") == ""
}

// isBlank recognises the usual ways of writing that a value is missing.
func isBlank(cell string) bool {
	switch strings.ToLower(strings.Trim(cell, "-–—?")) {
	case "", "n/a", "#n/a", "na", "nan", "null", "none", `\n`:
		return true
	}
	return false
}
