package cryptic_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/store/crypticdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// calendar is a schedule whose date the test sets.
type calendar struct {
	cryptic.Schedule
	t     *testing.T
	today daily.Day
	// builtin is the last built-in day.
	builtin daily.Day
}

func newCalendar(t *testing.T) *calendar {
	c := &calendar{t: t, today: 25}
	c.Schedule = cryptic.Schedule{Runs: crypticdb.New(storetest.Open(t)), Now: func() time.Time { return c.today.Time() }}
	c.builtin = c.last()
	return c
}

func (c *calendar) last() daily.Day {
	last, err := c.Last(c.t.Context())
	if err != nil {
		c.t.Fatal(err)
	}
	return last
}

func (c *calendar) texts(first, last daily.Day) (texts []string) {
	c.t.Helper()
	for day := first; day <= last; day++ {
		clue, err := c.Clue(c.t.Context(), day)
		if err != nil {
			c.t.Fatal(err)
		}
		texts = append(texts, clue.Text)
	}
	return texts
}

func (c *calendar) add(file string, from *daily.Day) (cryptic.Imported, map[int]string) {
	c.t.Helper()
	skipped := map[int]string{}
	done, err := c.Import(c.t.Context(), strings.NewReader(file), from, func(row int, why *reason.Reason) { skipped[row] = why.Code })
	if err != nil {
		c.t.Fatal(err)
	}
	return done, skipped
}

func numbered(name string, count int) (texts []string) {
	for i := range count {
		texts = append(texts, fmt.Sprint(name, " number ", i))
	}
	return texts
}

func table(texts []string) string {
	return "clue,answer\n" + strings.Join(texts, ",CART\n") + ",CART\n"
}

func code(err error) string {
	if why, ok := errors.AsType[*reason.Reason](err); ok {
		return why.Code
	}
	return fmt.Sprint(err)
}

func ignore(int, *reason.Reason) {}

func TestCluesRepeatOldestFirstAfterTheLastDay(t *testing.T) {
	c := newCalendar(t)
	if !slices.Equal(c.texts(c.builtin+1, 3*c.builtin), slices.Repeat(c.texts(1, c.builtin), 2)) {
		t.Error("the later days do not repeat the schedule")
	}
	if _, err := c.Clue(t.Context(), 0); code(err) != "cryptic.missing" {
		t.Errorf("the day before the first gives %v", err)
	}
}

func TestImportedCluesFollowTheLastDay(t *testing.T) {
	c := newCalendar(t)
	first, second := numbered("First", 250), numbered("Second", 3)
	if done, _ := c.add(table(first), nil); done != (cryptic.Imported{Count: 250, First: c.builtin + 1, Last: c.builtin + 250}) {
		t.Errorf("imported %+v", done)
	}
	c.add(table(second), nil)
	if got := c.texts(c.builtin+1, c.builtin+254); !slices.Equal(got, slices.Concat(first, second, c.texts(1, 1))) {
		t.Errorf("the days hold %q", got)
	}
}

func TestBadAndKnownRowsAreSkippedAndASecondImportAddsNothing(t *testing.T) {
	c := newCalendar(t)
	known, _ := c.Clue(t.Context(), 1)
	file := fmt.Sprintf("clue,answer\nWagon (4),CART\nWagon (5),CART\nWAGON,cart\n%q,%s\nSee 5,DOG\nPet,DOG\n", known.Text, known.Answer)
	done, skipped := c.add(file, nil)
	want := map[int]string{3: "cluefile.misfit", 4: "cryptic.duplicate", 5: "cryptic.duplicate", 6: "cluefile.cross-reference"}
	if done.Count != 2 || !maps.Equal(skipped, want) {
		t.Errorf("imported %d and skipped %v", done.Count, skipped)
	}
	if done, skipped = c.add(file, nil); done.Count != 0 || len(skipped) != 6 || c.last() != c.builtin+2 {
		t.Errorf("the second time imported %d and skipped %v", done.Count, skipped)
	}
}

func TestFromReplacesBuiltinCluesAndPassesOverImportedOnes(t *testing.T) {
	c := newCalendar(t)
	want := c.texts(1, c.builtin)
	first, second, third := numbered("First", 120), numbered("Second", 5), numbered("Third", 1)
	c.add(table(first), new(daily.Day(42)))
	if done, _ := c.add(table(second), new(daily.Day(40))); done != (cryptic.Imported{Count: 5, First: 40, Last: 164}) {
		t.Errorf("imported %+v", done)
	}
	c.add(table(third), new(daily.Day(70)))
	copy(want[39:], slices.Concat(second[:2], first, second[2:], third))
	if got := c.texts(1, c.builtin); !slices.Equal(got, want) {
		t.Errorf("the days hold %q", got)
	}
}

func TestTheComingWeekCannotBeReplaced(t *testing.T) {
	c := newCalendar(t)
	for _, from := range []daily.Day{0, 1, c.today, c.today + 7} {
		if _, err := c.Import(t.Context(), strings.NewReader(table(numbered("New", 1))), &from, ignore); code(err) != "cryptic.settled" {
			t.Errorf("importing from %s gives %v", from, err)
		}
	}
	if done, _ := c.add(table(numbered("New", 1)), new(c.today+8)); done.First != c.today+8 {
		t.Errorf("imported %+v", done)
	}
}

func TestDaysFilledByRepeatingNeverChange(t *testing.T) {
	c := newCalendar(t)
	for round := range 3 {
		c.today = 2*c.last() + 10
		before := c.texts(1, c.today+7)
		texts := numbered(fmt.Sprint("Round ", round), 4)
		c.add(table(texts), nil)
		if !slices.Equal(c.texts(1, c.today+11), append(before, texts...)) {
			t.Fatalf("import %d changed a settled day, or did not follow the coming week", round)
		}
	}
}

// meddled runs something between an import's reading and its writing, and again after each run that it writes.
type meddled struct {
	cryptic.Runs
	before, during func()
}

func (m meddled) AddCrypticImport(ctx context.Context, number int, runs iter.Seq2[cryptic.Run, error]) (bool, error) {
	m.before()
	return m.Runs.AddCrypticImport(ctx, number, func(yield func(cryptic.Run, error) bool) {
		runs(func(run cryptic.Run, err error) bool {
			defer m.during()
			return yield(run, err)
		})
	})
}

func TestAnImportThatIsCutShortChangesNothing(t *testing.T) {
	c := newCalendar(t)
	truncated := strings.NewReader(`[{"clue":"Wagon","answer":"CART"},{"clue":"Pe`)
	if _, err := c.Import(t.Context(), truncated, nil, ignore); code(err) != "cluefile.truncated" {
		t.Errorf("a truncated file gives %v", err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	s := cryptic.Schedule{Runs: meddled{c.Runs, func() {}, interrupt}, Now: c.Now}
	file := func() io.Reader { return strings.NewReader(table(numbered("New", 250))) }
	if _, err := s.Import(ctx, file(), nil, ignore); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupt gives %v", err)
	}
	if c.last() != c.builtin {
		t.Errorf("%d clues were kept", c.last()-c.builtin)
	}
	if done, err := c.Import(t.Context(), file(), nil, ignore); done.Count != 250 {
		t.Errorf("trying again imported %d: %v", done.Count, err)
	}
}

func TestOfTwoImportsAtOnceOnlyOneIsKept(t *testing.T) {
	c := newCalendar(t)
	s := cryptic.Schedule{Runs: meddled{c.Runs, func() { c.add(table(numbered("Quick", 1)), nil) }, func() {}}, Now: c.Now}
	_, err := s.Import(t.Context(), strings.NewReader(table(numbered("Slow", 9))), nil, ignore)
	if code(err) != "cryptic.import-clash" || c.last() != c.builtin+1 {
		t.Errorf("%d clues were kept: %v", c.last()-c.builtin, err)
	}
}
