package training

import (
	"cmp"
	"slices"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/numbers/coach"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/glossary"
	"github.com/wordhall/wordhall/internal/lexicon"
)

const mostOthers = 4

// Session is a run of questions: a drill, or else the cards that were due. A player has one at a time.
type Session struct {
	ID    string `json:"id"`
	Drill Drill  `json:"drill"`
	Cards []Held `json:"cards"`
	// Lessons has one for each card that has been answered.
	Lessons []Lesson `json:"lessons"`
	// At is the card on show, or the number of cards once the last lesson has been read.
	At int `json:"at"`
}

// Moves counts the answers and the turns to the next card, and so tells one state of a session from another.
func (s Session) Moves() int { return s.At + len(s.Lessons) }

// Unfinished reports whether a card has yet to be answered.
func (s Session) Unfinished() bool { return len(s.Lessons) < len(s.Cards) }

// Lesson is what an answer teaches: a word, or a method.
type Lesson struct {
	Right bool `json:"right"`
	// Entry is nil if the player asked to be shown.
	Entry   *round.Verdict `json:"entry,omitempty"`
	Word    string         `json:"word,omitempty"`
	Meaning string         `json:"meaning,omitempty"`
	// Others are words of the same length from the same tiles.
	Others []string      `json:"others,omitempty"`
	Method *coach.Lesson `json:"method,omitempty"`
	// Days is how long until the card returns, or 0 if it will not.
	Days int `json:"days"`
}

// teach judges an entry, which is empty if the player gave up.
func (c Card) teach(words *lexicon.Lexicon, text string) (l Lesson) {
	if text != "" {
		l.Entry = match.KindOf(c.Kind).Judge(words, c.Deal, text)
	}
	l.Right = c.solvedBy(l.Entry)
	if c.Kind == numbers.Code {
		l.Method = new(coach.Teach(c.Tiles, c.Target))
		return l
	}
	entry, _ := words.Lookup(c.Answer)
	l.Word, l.Meaning = c.Answer, cmp.Or(entry.Definition, glossary.Define(c.Answer))
	others := slices.DeleteFunc(slices.Collect(words.Within(c.Rack)), func(e lexicon.Entry) bool {
		return len(e.Word) != len(c.Answer) || e.Word == c.Answer || !e.Standard || e.Coarse
	})
	slices.SortStableFunc(others, func(a, b lexicon.Entry) int { return cmp.Compare(a.Rank, b.Rank) })
	for _, e := range others[:min(len(others), mostOthers)] {
		l.Others = append(l.Others, e.Word)
	}
	return l
}

// View is a session as its player may see it.
type View struct {
	ID        string     `json:"id"`
	Drill     Drill      `json:"drill"`
	Questions []Question `json:"questions"`
	// At is the index of the question on show, or their number once the session is over.
	At int `json:"at"`
}

// Question is a card without its answer. It gains a Lesson once it has been answered.
type Question struct {
	Kind round.Code `json:"kind"`
	round.Puzzle
	// Length is that of the word to find.
	Length int     `json:"length,omitempty"`
	Lesson *Lesson `json:"lesson,omitempty"`
}

// View hides the answers that are still to be found.
func (s Session) View() View {
	v := View{ID: s.ID, Drill: s.Drill, At: s.At}
	for _, c := range s.Cards {
		v.Questions = append(v.Questions, Question{Kind: c.Kind, Puzzle: c.Puzzle, Length: len(c.Answer)})
	}
	for i := range s.Lessons {
		v.Questions[i].Lesson = &s.Lessons[i]
	}
	return v
}
