package numbers

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/round"
)

var tray = []int{75, 100, 10, 7, 6, 3}

var legalLines = map[string]int{
	// Signs and brackets.
	"75":                  75,
	"(75)":                75,
	"75x6":                450,
	"75 X 6 − 3":          447,
	"75 × 6 – 7 ÷ (10-3)": 449,
	"3+75*6":              453,
	"100-10-7":            83,
	"100/10*7":            70,
	"[(7+3) * 75] / 6":    125,
	"6(75+3)":             468,
	"(75+3)6":             468,
	"(7+3)[75+6]":         810,
	"100/10(7)":           70,

	// What keyboards and pasting add.
	" \t75\u00a0x 6\u200b \ufeff": 450,
	"1\u200b00 + 3":               103,
	"（７５＋３）＊６＝４６８。":               468,
	"75 ✖\ufe0f 6":                450,
	"75 x 6.":                     450,
	"75 x 6 =":                    450,
	"= 75 x 6":                    450,

	// Stated results.
	"75 x 6 = 450.":                          450,
	"450 = 75 x 6":                           450,
	"450 = 75 x 6 == 450":                    450,
	"75 x 6 -> 450":                          450,
	"75 x 6\n= 450":                          450,
	"75 x 6, 450":                            450,
	"100 = 100":                              100,
	"100 x 10 = 1,000":                       1000,
	"(75 + 3) x 6 + 7 = 78 x 6 + 7 = 475":    475,
	"10 x (7 + 3) x 6 / 100 = 600 / 100 = 6": 6,

	// Steps.
	"75x6=450, 10x7=70, 450-70=380":        380,
	"75x6; 10x7; 450-70":                   380,
	"75x6=450\r\n10x7=70\r\n450-70=380\n":  380,
	"75x6=450 10x7=70 450-70=380":          380,
	"75x6=450. 450+3=453.":                 453,
	"75x6=450,450+3=453":                   453,
	"7+3=10,100x10=1000":                   1000,
	"100x10=1,000, 1,000-75":               925,
	"450 = 75x6, 453 = 450+3":              453,
	"380 = 75x6 = 450, 10x7 = 70, 450-70":  380,
	"75, x6, +3":                           453,
	"75x6=450, 10x7=70":                    70,
	"7+3=10, 10x10":                        100,
	"7+3=10, 10x75=750, 750+10":            760,
	"7+3=10, 10x10=100, 100+100=200, x 75": 15_000,

	// Running chains.
	"6 x 75 = 450 + 3 = 453":       453,
	"7+3=10x75=750+6":              756,
	"7+3=75x10=750":                750,
	"7+3=(10+75)x6":                510,
	"756=7+3=10x75=750+6":          756,
	"10x7=70, 75x6=450-70=380+100": 480,
}

func TestJudgeAcceptsWhatPeopleType(t *testing.T) {
	for line, want := range legalLines {
		if got, why := Judge(tray, line); why != nil || got.Value != want {
			t.Errorf("%q: got %d (%s), want %d", line, got.Value, verdict(why), want)
		}
	}
}

var refusedLines = map[string]string{
	"75 x 4":                 "sum.not_dealt number=4 step=75 × 4",
	"756":                    "sum.not_dealt number=756 step=756",
	"75 + 0":                 "sum.not_dealt number=0 step=75 + 0",
	"7.5 x 10":               "sum.not_dealt number=7.5 step=7.5 × 10",
	".3 x 10":                "sum.not_dealt number=.3 step=.3 × 10",
	"451 = 450 + 1":          "sum.not_dealt number=450 step=450 + 1",
	"(7+3)x75, 750+(7+3)":    "sum.tile_reused number=7 step=750 + (7 + 3)",
	"75x6=450,450+9":         "sum.not_dealt number=9 step=450 + 9",
	"7+3=10x1":               "sum.not_dealt number=1 step=10 × 1",
	"18446744073709551619":   "sum.not_dealt number=18446744073709551619 step=18446744073709551619",
	"7+3=10x7":               "sum.tile_reused number=7 step=10 × 7",
	"75x6=450, 450+450":      "sum.result_reused number=450 step=450 + 450",
	"75x6=450+3=453, 450-10": "sum.result_reused number=450 step=450 − 10",
	"7+3=10, 10x10x10":       "sum.result_reused number=10 step=10 × 10 × 10",

	"75/6 = 12.5":   "sum.fraction step=75 ÷ 6",
	"100/(10-7)":    "sum.fraction step=100 ÷ 3",
	"75/(10-7-3)":   "sum.zero step=3 − 3",
	"6x3, 18-75+10": "sum.negative step=18 − 75",

	"75x6=460":                      "sum.wrong_result result=450 stated=460 step=75 × 6",
	"460=75x6":                      "sum.wrong_result result=450 stated=460 step=75 × 6",
	"7+3=11x75":                     "sum.wrong_result result=10 stated=11 step=7 + 3",
	"7+3=10x75=760":                 "sum.wrong_result result=750 stated=760 step=10 × 75",
	"100x10=1,100":                  "sum.wrong_result result=1000 stated=1100 step=100 × 10",
	"454=75x6, 450+3":               "sum.wrong_result result=453 stated=454 step=450 + 3",
	"7+3=20/0":                      "sum.wrong_result result=10 stated=20 step=7 + 3",
	"7+3=4294967296x4294967296+5+5": "sum.wrong_result result=10 stated=4294967296 step=7 + 3",

	"6x((75+3)":   "sum.unclosed_bracket step=((75 + 3)",
	"75+3)x6":     "sum.unopened_bracket step=75 + 3)",
	"6x[75+3)":    "sum.mismatched_bracket step=[75 + 3)",
	"75x":         "sum.missing_number step=75 ×",
	"-3+75":       "sum.missing_number step=− 3 + 75",
	"10**3":       "sum.missing_number step=10 × × 3",
	"75()":        "sum.missing_number step=75 ()",
	"75x6=450+":   "sum.missing_number step=450 +",
	"3+75 6":      "sum.missing_operator step=75 6",
	"75x6, 3":     "sum.stray_number number=3",
	"10^3":        "sum.unknown_character character=^",
	"10²":         "sum.unknown_character character=²",
	"6!":          "sum.unknown_character character=!",
	"75\x00":      "sum.unknown_character character=U+0000",
	"75\xff":      "sum.unknown_character character=\ufffd",
	"":            "sum.empty",
	" \u200b=\n.": "sum.empty",
}

func TestJudgeNamesTheStepAndTheCause(t *testing.T) {
	for line, want := range refusedLines {
		if _, why := Judge(tray, line); verdict(why) != want {
			t.Errorf("%q: got %s, want %s", line, verdict(why), want)
		}
	}
}

func TestJudgeRefusesLinesThatBreakARuleOnTheWay(t *testing.T) {
	for line, want := range map[string]string{
		"5*5":          "sum.tile_reused number=5 step=5 × 5",
		"25/2*8":       "sum.fraction step=25 ÷ 2",
		"3-5+8":        "sum.negative step=3 − 5",
		"(5-3-2)*8+25": "sum.zero step=2 − 2",
	} {
		if _, why := Judge([]int{5, 8, 25, 3, 2, 1}, line); verdict(why) != want {
			t.Errorf("%q: got %s, want %s", line, verdict(why), want)
		}
	}
}

func TestJudgeListsTheStepsInTheOrderWorked(t *testing.T) {
	got, _ := Judge(tray, "6 / 3 = 2, 100 + (75 - 7) x 2 = 100 + 136")
	want := []round.Step{{A: 6, Op: "÷", B: 3, Result: 2}, {A: 75, Op: "−", B: 7, Result: 68}, {A: 68, Op: "×", B: 2, Result: 136}, {A: 100, Op: "+", B: 136, Result: 236}}
	if !slices.Equal(got.Steps, want) {
		t.Errorf("got %v, want %v", got.Steps, want)
	}
}

func TestJudgeKeepsToItsLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("(", depth) + "75" + strings.Repeat(")", depth) }
	for _, c := range []struct {
		tiles      []int
		line, want string
	}{
		{tray, "75 × 6" + strings.Repeat("\u00a0", 294), "accepted"},
		{tray, "75 × 6" + strings.Repeat(" ", 295), "sum.too_long limit=300"},
		{tray, nested(20), "accepted"},
		{tray, nested(21), "sum.too_deep limit=20"},
		{slices.Repeat([]int{1000}, 6), "1000x1000x1000x1000x1000x1000 = 1,000,000,000,000,000,000", "accepted"},
		{[]int{5, 0}, "5 / 0", "sum.tile_range limit=1000 tile=0"},
	} {
		if _, why := Judge(c.tiles, c.line); verdict(why) != c.want {
			t.Errorf("%q: got %s, want %s", c.line, verdict(why), c.want)
		}
	}
}

// Whatever is typed, an accepted line's steps can be played out with the tiles.
func FuzzJudge(f *testing.F) {
	for line := range legalLines {
		f.Add(line)
	}
	for line := range refusedLines {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		working, why := Judge(tray, line)
		if why != nil {
			return
		}
		free := slices.Clone(tray)
		take := func(n int) {
			i := slices.Index(free, n)
			if i < 0 || n < 1 {
				t.Fatalf("%q: %+v needs %d, which is not free", line, working, n)
			}
			free = slices.Delete(free, i, i+1)
		}
		for _, s := range working.Steps {
			take(s.A)
			take(s.B)
			right := map[string]bool{
				"+": s.A+s.B == s.Result, "−": s.B+s.Result == s.A,
				"×": s.A*s.B == s.Result, "÷": s.B*s.Result == s.A,
			}
			if !right[s.Op] || s.Result < 1 {
				t.Fatalf("%q: %+v is not a legal step", line, s)
			}
			free = append(free, s.Result)
		}
		take(working.Value)
	})
}
