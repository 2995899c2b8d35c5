package wordplay_test

import (
	"reflect"
	"testing"
	"unicode/utf16"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
)

type (
	span = wordplay.Span
	step = wordplay.Step
)

// slice cuts text as JavaScript does.
func slice(text string, s span) string {
	return string(utf16.Decode(utf16.Encode([]rune(text))[s.Start:s.End]))
}

func analyse(t *testing.T, c wordplay.Clue) wordplay.Analysis {
	t.Helper()
	a, found := wordplay.Analyse(c)
	if found != nil {
		t.Fatalf("%q: %v", c.Text, faults(c))
	}
	return a
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAParseGivesHintsAndAnExplanation(t *testing.T) {
	play := of("contain", "takes ... in", club, on("first", "drop of", "oil"))
	same(t, analyse(t, clue("Club takes drop of oil in for vessel", "BOAT", "vessel", play, "for")), wordplay.Analysis{
		Enumeration: "4",
		Definitions: []span{{30, 36, "vessel"}},
		Indicators: []wordplay.Indicator{
			{Spans: []span{{5, 10, "takes"}, {23, 25, "in"}}, Device: "container", Sense: "contain-around", Entry: "takes ... in"},
			{Spans: []span{{11, 18, "drop of"}}, Device: "letters", Sense: "first", Entry: "drop of"},
		},
		Fodder: []span{{0, 4, "Club"}, {19, 22, "oil"}},
		Steps: []step{
			{Code: "syn", Text: "Club", Result: "BAT"},
			{Code: "first", Device: "letters", Text: "oil", Indicator: "drop of", Inputs: []string{"OIL"}, Result: "O"},
			{Code: "contain-around", Device: "container", Indicator: "takes … in", Inputs: []string{"BAT", "O"}, Result: "BOAT"},
			{Code: "definition", Text: "vessel", Result: "BOAT"},
		},
		Devices: []wordplay.Device{wordplay.Container, wordplay.Letters},
		Depth:   2,
		Par:     2,
	})
}

func TestARepeatedWordIsMarkedWhereItDoesItsJob(t *testing.T) {
	a := analyse(t, clue("Vessel in nothing in club", "BOAT", "vessel", of("contain", "in", club, nothing), "in"))
	same(t, a.Indicators, []wordplay.Indicator{{Spans: []span{{18, 20, "in"}}, Device: "container", Sense: "contain-inside", Entry: "in"}})
}

func TestOffsetsCountAsJavaScriptDoes(t *testing.T) {
	a := analyse(t, clue("🙂 Café’s ruined side", "FACE", "side", on("anagram", "'s ruined", "cafe")))
	same(t, a.Fodder, []span{{3, 7, "Café"}})
	same(t, a.Indicators, []wordplay.Indicator{{Spans: []span{{7, 16, "’s ruined"}}, Device: "anagram", Sense: "anagram", Entry: "ruined"}})
}

func TestFodderInPiecesIsOneAnagramAndNoCharade(t *testing.T) {
	a := analyse(t, clue("Rag and den ruined plot", "GARDEN", "plot", of("anagram", "ruined", lit("rag"), lit("den")), "and"))
	same(t, a.Devices, []wordplay.Device{wordplay.Anagram})
	same(t, a.Steps[:1], []step{{Code: "anagram", Device: "anagram", Text: "Rag and den", Indicator: "ruined", Inputs: []string{"RAGDEN"}, Result: "GARDEN"}})
}

func TestADoubleDefinitionExplainsBothHalves(t *testing.T) {
	a := analyse(t, double("Preserve traffic queue", "JAM", "traffic queue", "preserve"))
	same(t, a.Devices, []wordplay.Device{wordplay.DoubleDefinition})
	same(t, a.Steps, []step{{Code: "definition", Text: "Preserve", Result: "JAM"}, {Code: "definition", Text: "traffic queue", Result: "JAM"}})
}

func TestAClueWithoutAParseGivesOnlyItsDefinitions(t *testing.T) {
	c := wordplay.Clue{Text: "One man in a late man", Answer: "FORTY-FIVE YARDS", Def: []string{"man", "late man", "absent"}}
	same(t, analyse(t, c), wordplay.Analysis{Enumeration: "5-4,5", Definitions: []span{{18, 21, "man"}}, Par: 5})
	same(t, analyse(t, wordplay.Clue{Text: "No help here", Answer: "AID"}), wordplay.Analysis{Enumeration: "3", Par: 2})
}

func TestAFaultyClueIsNotAnalysed(t *testing.T) {
	c := clue("Prohibit daughter group", "BANK", "group", join(ban, daughter))
	a, found := wordplay.Analyse(c)
	same(t, a, wordplay.Analysis{})
	same(t, found[0].Reason.Error(), "wordplay.misspelt got=BAND want=BANK")
}
