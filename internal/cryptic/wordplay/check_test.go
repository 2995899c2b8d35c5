package wordplay_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
)

type part = wordplay.Part

func lit(text string) part         { return part{Op: "lit", Text: text} }
func syn(text, gives string) part  { return part{Op: "syn", Text: text, Gives: gives} }
func abbr(text, gives string) part { return part{Op: "abbr", Text: text, Gives: gives} }
func join(of ...part) part         { return part{Op: "join", Of: of} }

func on(op, ind, text string) part       { return part{Op: op, Ind: ind, Text: text} }
func of(op, ind string, of ...part) part { return part{Op: op, Ind: ind, Of: of} }

func clue(text, answer, def string, play part, links ...string) wordplay.Clue {
	return wordplay.Clue{Text: text, Answer: answer, Def: []string{def}, Link: links, Play: &play}
}

func double(text, answer, first, second string, links ...string) wordplay.Clue {
	return wordplay.Clue{Text: text, Answer: answer, Def: []string{first, second}, Link: links}
}

var (
	club, nothing = syn("club", "BAT"), abbr("nothing", "O")
	factory, time = syn("factory", "PLANT"), abbr("time", "T")
	ban, daughter = syn("prohibit", "BAN"), abbr("daughter", "D")
)

func TestSoundCluesAreProved(t *testing.T) {
	for name, c := range map[string]wordplay.Clue{
		"container":              clue("Club holds nothing for vessel", "BOAT", "vessel", of("contain", "holds", club, nothing), "for"),
		"insertion":              clue("Nothing in club for vessel", "BOAT", "vessel", of("contain", "in", club, nothing), "for"),
		"indicator first":        clue("Holding nothing, club vessel", "BOAT", "vessel", of("contain", "holding", club, nothing)),
		"indicator last":         clue("Vessel: nothing club holds", "BOAT", "vessel", of("contain", "holds", club, nothing)),
		"auxiliary":              clue("Club's holding nothing for vessel", "BOAT", "vessel", of("contain", "'s holding", club, nothing), "for"),
		"repeated word":          clue("Vessel in nothing in club", "BOAT", "vessel", of("contain", "in", club, nothing), "in"),
		"piece leaving":          clue("Time leaves factory scheme", "PLAN", "scheme", of("delete", "leaves", factory, time)),
		"second occurrence":      clue("Tart loses time for pitch", "TAR", "pitch", of("delete", "loses", lit("tart"), time), "for"),
		"last letter dropped":    clue("Unfinished factory scheme", "PLAN", "scheme", of("delete", "unfinished", factory)),
		"both ends dropped":      clue("Trimmed factory network", "LAN", "network", of("delete", "trimmed", factory)),
		"middle dropped":         clue("Heartless coast price", "COST", "price", on("delete", "heartless", "coast")),
		"before":                 clue("Prohibit before daughter group", "BAND", "group", of("join", "before", ban, daughter)),
		"after, said first":      clue("After prohibit, daughter group", "BAND", "group", of("join", "after", ban, daughter)),
		"possessive joiner":      clue("Prohibit’s daughter group", "BAND", "group", join(ban, daughter), "'s"),
		"possessive fodder":      clue("Pet's awkward stair", "STEP", "stair", on("anagram", "awkward", "Pet's")),
		"apostrophe in fodder":   clue("Won't change place", "TOWN", "place", on("anagram", "change", "won't")),
		"accents and hyphens":    clue("Clock-front café, strangely", "FACE", "clock front", on("anagram", "strangely", "cafe")),
		"fodder in pieces":       clue("Rag and den ruined plot", "GARDEN", "plot", of("anagram", "ruined", lit("rag"), lit("den")), "and"),
		"hidden at one end":      clue("Some carpet fish", "CARP", "fish", on("hidden", "some", "carpet")),
		"last letters":           clue("Ends of two new stall bird", "OWL", "bird", on("last", "ends of", "two new stall")),
		"linked definitions":     double("Preserve in traffic queue", "JAM", "traffic queue", "preserve", "in"),
		"hidden, then backwards": clue("Brought back some metal and dined", "ATE", "dined", of("reverse", "brought back", part{Op: "hidden", Ind: "some", Text: "metal", Gives: "ETA"}), "and"),
	} {
		if got := faults(c); got != nil {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestEachBrokenRuleIsNamedWithItsPart(t *testing.T) {
	band := join(ban, daughter)
	for _, test := range []struct {
		want string
		clue wordplay.Clue
	}{
		{"clue clue-length", clue(strings.Repeat("a", 301), "BAND", "a", band)},
		{"answer answer-form", clue("Prohibit daughter group", "band", "group", band)},
		{"answer answer-length", clue("Prohibit daughter group", strings.Repeat("A", 16), "group", band)},
		{"def definitions", wordplay.Clue{Text: "Preserve", Answer: "JAM", Def: []string{"Preserve"}}},
		{"play.of[1] unknown-op", clue("Prohibit daughter group", "BAND", "group", join(ban, part{Op: "guess"}))},
		{"play.of[1] needs-text", clue("Prohibit daughter group", "BAND", "group", join(ban, part{Op: "lit"}))},
		{"play needs-two", clue("Club holds vessel", "BOAT", "vessel", of("contain", "holds", club))},
		{"play needs-fodder", clue("Odd plot", "GARDEN", "plot", of("anagram", "odd"))},
		{"play no-indicator", clue("Ranged plot", "GARDEN", "plot", on("anagram", "", "ranged"))},
		{"play no-device", clue("Prohibit bar", "BAN", "bar", ban)},
		{"play indirect", clue("Odd peril plot", "GARDEN", "plot", of("anagram", "odd", syn("peril", "DANGER")))},
		{"play.of[0] needs-gives", clue("Prohibit daughter group", "BAND", "group", join(syn("prohibit", ""), daughter))},
		{"play.of[1] synonym-letter", clue("Prohibit dog group", "BAND", "group", join(ban, syn("dog", "D")))},
		{"play.of[1] abbreviation", clue("Prohibit dog group", "BAND", "group", join(ban, abbr("dog", "D")))},
		{"play misspelt", clue("Prohibit daughter group", "BANK", "group", band)},
		{"play not-anagram", clue("Odd ranger plot", "GARDEN", "plot", on("anagram", "odd", "ranger"))},
		{"play.of[0] unchanged", clue("Odd ban daughter group", "BAND", "group", join(part{Op: "anagram", Ind: "odd", Text: "ban", Gives: "BAN"}, daughter))},
		{"play not-hidden", clue("Some parquet fish", "CARP", "fish", on("hidden", "some", "parquet"))},
		{"play hidden-padding", clue("Some red carpet fish", "CARP", "fish", on("hidden", "some", "red carpet"))},
		{"play.of[0] hidden-flush", clue("In b an daughter group", "BAND", "group", join(part{Op: "hidden", Ind: "in", Text: "b an", Gives: "BAN"}, daughter))},
		{"play not-contained", clue("Club holds nothing vessel", "BATO", "vessel", of("contain", "holds", club, nothing))},
		{"play not-removable", clue("Factory loses daughter scheme", "PLAN", "scheme", of("delete", "loses", factory, daughter))},
		{"play.of[1] too-short", clue("Prohibit empty do group", "BAND", "group", join(ban, on("ends", "empty", "do")))},
		{"clue answer-shown", clue("Odd ranged garden", "GARDEN", "garden", on("anagram", "odd", "ranged"))},
		{"def not-in-clue", clue("Prohibit daughter groups", "BAND", "group", band)},
		{"play.of[1] two-roles", clue("Prohibit daughter group", "BAND", "daughter group", band)},
		{"clue spare-word", clue("Prohibit daughter pop group", "BAND", "group", band)},
		{"clue roles-overlap", double("Red hot chilli, very hot", "JAM", "red hot", "hot chilli", "very")},
		{"def definition-inside", clue("Prohibit group daughter", "BAND", "group", band)},
		{"play order", clue("Daughter prohibit group", "BAND", "group", band)},
		{"play indicator-unlisted", clue("Green ranged plot", "GARDEN", "plot", on("anagram", "green", "ranged"))},
		{"play indicator-unlisted", clue("Rising lager, stately", "REGAL", "stately", on("reverse", "rising", "lager"))},
		{"play indicator-sense", clue("Nothing holds club vessel", "BOAT", "vessel", of("contain", "holds", club, nothing))},
		{"play indicator-sense", clue("Prohibit after daughter group", "BAND", "group", of("join", "after", ban, daughter))},
		{"play indicator-sense", clue("Time loses factory scheme", "PLAN", "scheme", of("delete", "loses", factory, time))},
		{"play indicator-sense", clue("Head of old wise lord bird", "OWL", "bird", on("first", "head of", "old wise lord"))},
		{"play indicator-apart", clue("Odd and ranged plot", "GARDEN", "plot", on("anagram", "odd", "ranged"), "and")},
		{"play indicator-apart", clue("Carpet part of fish", "CARP", "fish", on("hidden", "part of", "carpet"))},
		{"link link-place", clue("For prohibit daughter group", "BAND", "group", band, "for")},
		{"link link-unlisted", clue("Prohibit daughter from group", "BAND", "group", band, "from")},
		{"link link-unlisted", clue("Prohibit for daughter group", "BAND", "group", band, "for")},
	} {
		if got := faults(test.clue); !slices.Equal(got, []string{test.want}) {
			t.Errorf("%.40q: got %v, want %s", test.clue.Text, got, test.want)
		}
	}
}

func TestHugeParsesAreRefusedNotSearched(t *testing.T) {
	deep := lit("ab")
	for range 10_000 {
		deep = of("reverse", "back", deep)
	}
	// Twenty interchangeable parts have 20! placements, and the link suits none.
	alike := join(slices.Repeat([]part{lit("a")}, 20)...)
	for _, c := range []wordplay.Clue{
		clue("Ab back letters", "BA", "letters", deep),
		clue(strings.Repeat("a ", 10)+"for "+strings.Repeat("a ", 9)+"a cry", "AAAAAAAAAA AAAAAAAAAA", "cry", alike, "for"),
	} {
		if !breaks(c, "too-complex") {
			t.Errorf("%q: %v", c.Text, faults(c))
		}
	}
}
