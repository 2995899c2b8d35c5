package cluefile

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
)

func line(clue, answer, enumeration, definition string) string {
	object, _ := json.Marshal(map[string]string{"clue": clue, "answer": answer, "enumeration": enumeration, "definition": definition})
	return string(object)
}

func TestTheEnumerationBreaksTheAnswerWhereverItIsWritten(t *testing.T) {
	for _, test := range [][3]string{
		{"(5,7)", "greatbritain", "GREAT BRITAIN"},
		{"(5, 2)", "Fired-up", "FIRED UP"},
		{"(5-4,5)", "FORTY FIVE YARDS", "FORTY-FIVE YARDS"},
		{"(4,1'5)", "côte d’argon", "COTE DARGON"},
		{"(4,1’4)", "coup d'œil", "COUP DOEIL"},
		{"(3.6)", "ICEHOCKEY", "ICE HOCKEY"},
		{"4:4", "HALFTIME", "HALF TIME"},
		{"6- 4", "DOUBLEBASS", "DOUBLE-BASS"},
		{"5 2", "FIREDUP", "FIRED UP"},
		{"[3–4].", "ICECOLD", "ICE-COLD"},
		{"(6)", "PRO FIT", "PROFIT"},
		{"(8, two words)", "ICE CREAM", "ICE CREAM"},
		{"", " ice - cold  drink! ", "ICE-COLD DRINK"},
	} {
		enumeration, answer, want := test[0], test[1], "A clue (of sorts) | "+test[2]
		expect(t, line("A clue (of sorts) "+enumeration, answer, "", ""), want)
		expect(t, line("A clue (of sorts)", answer, enumeration, ""), want)
	}
}

func TestASpreadsheetsIdeaOfAnEnumerationIsRead(t *testing.T) {
	expect(t, "clue,answer,enumeration\nFit,REGAL,-5\nFit,REGAL,5.0\nFit,ICEAGE,03-Mar\n",
		"Fit | REGAL", "Fit | REGAL", "cluefile.enumeration")
	expect(t, `{"clue": "Game", "answer": "ICEHOCKEY", "enumeration": 3.6}`, "Game | ICE HOCKEY")
}

func TestNumbersThatBelongToTheClueStayInIt(t *testing.T) {
	for _, clue := range []string{"Prime after 5", "Goals in a game won 4-3", "3D film count", "10 Downing Street less three"} {
		expect(t, line(clue, "SEVEN", "", ""), clue+" | SEVEN")
	}
}

func TestMarkupAndTypographyAreMadePlain(t *testing.T) {
	expect(t, line("<b>“Fish</b>&nbsp;&amp;\u00a0ch\u00adips”<br/>isn&#8217;t <i>salt&notes</i> < 2\u00a0(<b>4</b>)", "MEAL", "", "“Fish &amp; chips”"),
		`"Fish & chips" isn't salt&notes < 2 | MEAL | "Fish & chips"`)
}

func TestAngleBracketsThatAreNoMarkupStayAndPowersKeepTheirHeight(t *testing.T) {
	expect(t, sample(t, "angles.jsonl"), "What 10² comes to | HUNDRED", "What a is, if a<b and c>a | LEAST")
	expect(t, line(`<span class="a>b">H<sub>2</sub>O</span> on the 1<sup>st</sup> <gulps><o:p></o:p><!-- x -->`, "WATER", "", ""), "H₂O on the 1st <gulps> | WATER")
}

func TestAClosingPairOfLengthsIsTheEnumeration(t *testing.T) {
	expect(t, sample(t, "colon.csv"), "Pause in the middle of a match | HALF TIME")
}

func TestCluesThatLeanOnOthersAreSkipped(t *testing.T) {
	expect(t, sample(t, "cross-references.csv"),
		"cluefile.cross-reference text=12A", "cluefile.cross-reference text=See 39A", "cluefile.cross-reference text=17D",
		"Last of 12 months | DECEMBER", "Number of a 747's engines | FOUR")
}

func TestOnlyDefinitionsThatAreInTheClueAreKept(t *testing.T) {
	expect(t, line("Preserve traffic queue", "JAM", "", "preserve / serve/nan//Queue"), "Preserve traffic queue | JAM | preserve | Queue")
	expect(t, line("Either and/or both", "ANY", "", "and/or"), "Either and/or both | ANY | and/or")
}

func TestAnUnusableRowIsSkippedWithItsReason(t *testing.T) {
	for _, test := range [][3]string{
		{"Preserve (4)", "JAM", "cluefile.misfit answer=JAM enumeration=4"},
		{"Dessert (5,3)", "ICE CREAM", "cluefile.misfit answer=ICE CREAM enumeration=5,3"},
		{"Preserve (99999999999999999999)", "JAM", "cluefile.misfit answer=JAM enumeration=99999999999999999999"},
		{"Preserve (3)", " ? ", "cluefile.no-answer"},
		{"Paper size (2)", "A4", "cluefile.answer-character character=4"},
		{"Long", strings.Repeat("ABCDEFGH ", 4), "wordplay.answer-length max=30 word=15"},
		{"Long", strings.Repeat("A", 16), "wordplay.answer-length max=30 word=15"},
		{"<i></i> (3)", "JAM", "cluefile.no-clue"},
		{strings.Repeat("é", 301), "JAM", "cluefile.long-clue max=300"},
		{"See 12", "", "cluefile.cross-reference text=See 12"},
		{"Partner of 5 Across (3)", "JAM", "cluefile.cross-reference text=5 Across"},
		{"Goes with 14d (3)", "JAM", "cluefile.cross-reference text=14d"},
	} {
		expect(t, line(test[0], test[1], "", ""), test[2])
	}
}

func TestBarredWordsAreMatchedWhole(t *testing.T) {
	tiers, err := os.ReadFile("../../lexicon/data/offensive.tsv")
	if err != nil {
		t.Fatal(err)
	}
	word := string(regexp.MustCompile(`([a-z]+)\tbarred`).FindSubmatch(tiers)[1])
	expect(t, line("A "+strings.ToUpper(word)+"'s hat", "CAP", "", ""), "cluefile.barred")
	expect(t, line("Insult", word, "", ""), "cluefile.barred")
	expect(t, line("Un"+word, "CAP", "", ""), "Un"+word+" | CAP")
}

const parsed = `{"clue":"Plot of land ranged about","answer":"GARDEN","def":["Plot of land"],"play":{"op":"anagram","ind":"about","text":"ranged"}}`

func TestAClueWithAParseMustBeProved(t *testing.T) {
	for row, err := range Read(strings.NewReader(parsed)) {
		if err != nil || row.Skipped != nil || row.Clue.Play.Op != "anagram" {
			t.Errorf("got %+v, %v", row, err)
		}
	}
	expect(t, strings.Replace(parsed, "GARDEN", "WARDEN", 1), "wordplay.not-anagram fodder=RANGED want=WARDEN")
	expect(t, `{"clue":"Preserve big queue","answer":"JAM","def":["Preserve","queue"]}`, "wordplay.spare-word word=big")
	expect(t, `{"clue":"Preserve big queue","answer":"JAM","def":["Preserve"]}`, "Preserve big queue | JAM | Preserve")
	expect(t, `{"clue":"Preserve big queue","answer":"JAM","def":"Preserve","link":"https://example.org"}`, "Preserve big queue | JAM | Preserve")
}

func TestACrossReferenceIsFoundAsInTheWholeClue(t *testing.T) {
	for _, before := range []string{"", "See ", "Oversee ", "With ", "Goes with ", "Sand ", "Café see ", "4 of the "} {
		for _, number := range []string{"3", "3D", "3d,", "12A", "123"} {
			for _, after := range []string{"", " across", " across it", " acrosswise", "-down", " downs and 7 more", "é"} {
				text := before + number + after
				if got, want := crossReference.FindString(aroundDigits(text)), crossReference.FindString(text); got != want {
					t.Errorf("%q gave %q, want %q", text, got, want)
				}
			}
		}
	}
}
