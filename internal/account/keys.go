package account

import (
	"regexp"
	"slices"

	"github.com/wordhall/wordhall/internal/reason"
)

// Keys are the Arena's shortcuts. A key is its character in lower case, or a name such as Space, PageDown or F2.
type Keys struct {
	Vowel     string `json:"vowel"`
	Consonant string `json:"consonant"`
	Deal      string `json:"deal"`
	Buzz      string `json:"buzz"`
	Line      string `json:"line"`
	Pause     string `json:"pause"`
	Mute      string `json:"mute"`
}

// StandardKeys are the shortcuts that every player starts with.
var StandardKeys = Keys{Vowel: "v", Consonant: "c", Deal: "Space", Buzz: "Space", Line: "PageDown", Pause: "Escape", Mute: "F2"}

// NamedKeys may be shortcuts, and have names that differ between languages.
var NamedKeys = []string{"Space", "Escape", "PageUp", "PageDown", "Home", "End", "Insert", "Delete", "ArrowUp", "ArrowDown"}

var (
	// spareKey is a function key that browsers leave alone, or a sign that no word or sum uses.
	spareKey  = regexp.MustCompile("^(F[2489]|[`~!@#$%&_|\\\\<>?§°²])$")
	letterKey = regexp.MustCompile(`^\p{Ll}$`)
)

// Shortcut is one field of [Keys].
type Shortcut struct {
	Action string
	Key    *string
	// round is the kind of round in which it works, or "" for all of them.
	round string
	// early says that it is pressed before any typing, and so may be a letter.
	early bool
}

// Shortcuts lists the fields in the order that Settings shows them.
func (k *Keys) Shortcuts() []Shortcut {
	return []Shortcut{
		{"vowel", &k.Vowel, "letters", true},
		{"consonant", &k.Consonant, "letters", true},
		{"deal", &k.Deal, "letters", false},
		{"buzz", &k.Buzz, "conundrum", true},
		{"line", &k.Line, "numbers", false},
		{"pause", &k.Pause, "", false},
		{"mute", &k.Mute, "", false},
	}
}

// check refuses a key that play needs for something else. Actions of different rounds may share one.
func (k *Keys) check() error {
	shortcuts := k.Shortcuts()
	for i, s := range shortcuts {
		if !s.allowed() {
			return reason.New("account.key-reserved")
		}
		if slices.ContainsFunc(shortcuts[:i], s.clashes) {
			return reason.New("account.key-clash")
		}
	}
	return nil
}

func (s Shortcut) allowed() bool {
	if *s.Key == "Space" { // a sum may have spaces in it
		return s.round == "letters" || s.round == "conundrum"
	}
	return slices.Contains(NamedKeys, *s.Key) || spareKey.MatchString(*s.Key) || s.early && letterKey.MatchString(*s.Key)
}

func (s Shortcut) clashes(other Shortcut) bool {
	return *s.Key == *other.Key && (s.round == other.round || s.round == "" || other.round == "")
}
