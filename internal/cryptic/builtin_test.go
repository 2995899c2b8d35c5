package cryptic

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/messages"
)

var mainDevices = []wordplay.Device{
	wordplay.Anagram, wordplay.Charade, wordplay.Container, wordplay.Deletion,
	wordplay.Reversal, wordplay.DoubleDefinition, wordplay.Hidden, wordplay.Homophone,
}

func analyse(t *testing.T, clue wordplay.Clue) wordplay.Analysis {
	t.Helper()
	analysis, faults := wordplay.Analyse(clue)
	if faults != nil {
		t.Fatalf("%q: %v", clue.Text, faults[0].Reason)
	}
	return analysis
}

func TestEveryBuiltinClueIsProved(t *testing.T) {
	clues, err := Check(BuiltinFile(), func(f Failure) { t.Errorf("%q: %s: %v", f.Clue.Text, f.Part, f.Reason) })
	if err != nil || clues <= len(builtin()) {
		t.Errorf("checked %d clues: %v", clues, err)
	}
}

func TestNoAnswerComesTwiceInTheScheduleAndLessons(t *testing.T) {
	seen := map[string]bool{}
	for _, clue := range mustDecode[wordplay.Clue](scheduleLines + lessonLines) {
		if seen[clue.Letters()] {
			t.Errorf("%s comes twice", clue.Answer)
		}
		seen[clue.Letters()] = true
	}
}

func TestTheScheduleIsAMixedYear(t *testing.T) {
	devices, indicators := map[wordplay.Device]int{}, map[string]int{}
	var combined, long, phrases int
	for _, clue := range builtin() {
		analysis := analyse(t, clue)
		for _, device := range analysis.Devices {
			devices[device]++
		}
		for _, indicator := range analysis.Indicators {
			indicators[indicator.Entry]++
		}
		if len(analysis.Devices) > 1 {
			combined++
		}
		if len(clue.Letters()) >= 7 {
			long++
		}
		if strings.Contains(clue.Answer, " ") {
			phrases++
		}
	}
	total := len(builtin())
	if total < 366 || 3*combined < total || 3*long < total || phrases < 25 {
		t.Errorf("of %d clues, %d combine devices, %d are long and %d are phrases", total, combined, long, phrases)
	}
	for _, device := range mainDevices {
		if devices[device] < 10 || 2*devices[device] > total {
			t.Errorf("%s is in %d of %d clues", device, devices[device], total)
		}
	}
	for entry, count := range indicators {
		if count > 5 {
			t.Errorf("%q serves %d clues", entry, count)
		}
	}
}

func TestTheWeekGetsTougher(t *testing.T) {
	var par, days [7]float64
	for i, clue := range builtin() {
		weekday := (i + 1) % 7 // from Monday
		par[weekday] += float64(analyse(t, clue).Par)
		days[weekday]++
	}
	if monday, sunday := par[0]/days[0], par[6]/days[6]; monday >= sunday {
		t.Errorf("mean par is %.2f on Monday and %.2f on Sunday", monday, sunday)
	}
}

func TestEachDeviceHasOneLessonWithPracticeClues(t *testing.T) {
	var taught []wordplay.Device
	for _, lesson := range Lessons() {
		taught = append(taught, lesson.Device)
		if len(lesson.Clues) < 3 {
			t.Errorf("%s has %d clues", lesson.Device, len(lesson.Clues))
		}
	}
	want := append([]wordplay.Device{wordplay.Letters, wordplay.Spoonerism}, mainDevices...)
	if !slices.Equal(slices.Sorted(slices.Values(taught)), slices.Sorted(slices.Values(want))) {
		t.Errorf("the lessons are %v", taught)
	}
}

func TestEveryStepHintLessonAndGroupIsWorded(t *testing.T) {
	var ids []string
	for i, code := range wordplay.StepCodes {
		if ids = append(ids, "cryptic.step."+code); i >= 5 {
			ids = append(ids, "cryptic.hint."+code)
		}
	}
	for _, lesson := range Lessons() {
		for _, part := range []string{"", ".gist", ".text", ".signals"} {
			ids = append(ids, "cryptic.device."+string(lesson.Device)+part)
		}
	}
	for _, a := range wordplay.Abbreviations() {
		ids = append(ids, "cryptic.group."+a.Group)
	}
	catalogue := messages.English().Subset("cryptic.")
	for _, id := range ids {
		if catalogue[id] == nil {
			t.Errorf("%s has no message", id)
		}
	}
}

// mutations each spoil a clue in one way, and report whether the clue was open to it.
var mutations = map[string]func(*wordplay.Clue) bool{
	"a changed answer": func(c *wordplay.Clue) bool {
		last := len(c.Answer) - 1
		c.Answer = c.Answer[:last] + string('A'+(c.Answer[last]-'A'+1)%26)
		return c.Play != nil // nothing but meaning ties a double definition to its answer
	},
	"a spare word in front": func(c *wordplay.Clue) bool {
		c.Text = "Quietish " + c.Text
		return true
	},
	"a spare word inside": func(c *wordplay.Clue) bool {
		c.Text = strings.Replace(c.Text, " ", " quietish ", 1)
		return true
	},
	"a missing indicator": func(c *wordplay.Clue) bool {
		// A join needs none.
		part := findPart(c.Play, func(p *wordplay.Part) bool { return p.Ind != "" && p.Op != "join" })
		if part == nil {
			return false
		}
		for half := range strings.SplitSeq(part.Ind, " ... ") {
			c.Text = strings.Replace(c.Text, half, "", 1)
		}
		part.Ind = ""
		return true
	},
	"indirect fodder": func(c *wordplay.Clue) bool {
		part := findPart(c.Play, func(p *wordplay.Part) bool { return (p.Op == "anagram" || p.Op == "hidden") && p.Text != "" })
		if part == nil {
			return false
		}
		c.Text = strings.Replace(c.Text, part.Text, "thingummy", 1)
		part.Of, part.Text = []wordplay.Part{{Op: "syn", Text: "thingummy", Gives: strings.ToUpper(part.Text)}}, ""
		return true
	},
}

func findPart(p *wordplay.Part, wanted func(*wordplay.Part) bool) *wordplay.Part {
	if p == nil || wanted(p) {
		return p
	}
	for i := range p.Of {
		if found := findPart(&p.Of[i], wanted); found != nil {
			return found
		}
	}
	return nil
}

func TestTheCheckFailsEveryMutatedClue(t *testing.T) {
	rules := map[string]string{"a missing indicator": "wordplay.no-indicator", "indirect fodder": "wordplay.indirect"}
	for name, mutate := range mutations {
		t.Run(name, func(t *testing.T) {
			var file strings.Builder
			var mutants []wordplay.Clue
			for _, clue := range mustDecode[wordplay.Clue](scheduleLines) {
				if mutate(&clue) {
					mutants = append(mutants, clue)
					_ = json.NewEncoder(&file).Encode(clue)
				}
			}
			caught := map[int]bool{}
			_, err := Check(strings.NewReader(file.String()), func(f Failure) {
				caught[f.Row] = caught[f.Row] || rules[name] == "" || f.Reason.Code == rules[name]
			})
			if err != nil || len(mutants) < 100 {
				t.Fatalf("%d mutants: %v", len(mutants), err)
			}
			for i, clue := range mutants {
				if !caught[i+1] {
					t.Errorf("%q = %s was not caught", clue.Text, clue.Answer)
				}
			}
		})
	}
}
