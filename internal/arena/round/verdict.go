package round

import (
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// MaxWord bounds what may be typed as a word. It is longer than any rack, so
// that a slip gets a verdict rather than a refusal.
const MaxWord = 24

// Verdict is the ruling on what one seat offered.
type Verdict struct {
	Text  string `json:"text"`
	Valid bool   `json:"valid"`
	// Value is a valid word's length, or a valid line's result.
	Value    int            `json:"value,omitempty"`
	Steps    []Step         `json:"steps,omitempty"`
	Reason   *reason.Reason `json:"reason,omitempty"`
	Citation *Citation      `json:"citation,omitempty"`
	// Buzz is how much of the clock had run when the seat buzzed.
	Buzz play.Millis `json:"buzz,omitempty"`
}

// Citation says where a word was looked up and what stood there.
type Citation struct {
	Pack   string `json:"pack"`
	SHA256 string `json:"sha256"`
	Entry  string `json:"entry"`
	Listed bool   `json:"listed"`
	// Before and After are the entry's neighbours in the pack.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

// Best is what a round had to offer.
type Best struct {
	Points int `json:"points"`
	// Words are the longest words of a rack, or a conundrum's answer.
	Words    []string `json:"words,omitempty"`
	Everyday string   `json:"everyday,omitempty"`
	// Method reaches Value, the nearest that the tiles come to the target.
	Value  int    `json:"value,omitempty"`
	Method string `json:"method,omitempty"`
	Steps  []Step `json:"steps,omitempty"`
}

// Word returns the first of the best words, or "" if there is none.
func (b *Best) Word() string {
	if len(b.Words) == 0 {
		return ""
	}
	return b.Words[0]
}

// Step is one legal operation of a sum. Op is one of + − × ÷.
type Step struct {
	A      int    `json:"a"`
	Op     string `json:"op"`
	B      int    `json:"b"`
	Result int    `json:"result"`
}

// WordVerdict records a word's ruling, which is nil for a valid one, and cites the dictionary. It never repeats a barred word.
func WordVerdict(words *lexicon.Lexicon, text string, why *reason.Reason) *Verdict {
	word := lexicon.Fold(text)
	if word == "" || lexicon.Barred(word) {
		return &Verdict{Reason: why}
	}
	citation := &Citation{Pack: words.Name(), SHA256: words.SHA256(), Entry: word}
	_, citation.Listed = words.Lookup(word)
	citation.Before, citation.After = words.Around(word)
	verdict := &Verdict{Text: word, Valid: why == nil, Reason: why, Citation: citation}
	if verdict.Valid {
		verdict.Value = len(word)
	}
	return verdict
}
