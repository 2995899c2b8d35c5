package trainingdb_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/training"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/packdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
	"github.com/wordhall/wordhall/internal/store/trainingdb"
)

// gym is a database in which ada finds everything and bob nothing.
type gym struct {
	*testing.T
	training.Trainer
	db    *store.DB
	ahead time.Duration
}

func newGym(t *testing.T) *gym {
	g := &gym{T: t, db: storetest.Open(t)}
	g.Trainer = training.Trainer{Store: trainingdb.New(g.db), Words: packs.New(packdb.New(g.db)).Open, Now: func() time.Time { return time.Now().Add(g.ahead) }}
	must.Succeed(t, errors.Join(arenatest.Enrol(t.Context(), g.db, "ada"), arenatest.Enrol(t.Context(), g.db, "bob")))
	return g
}

func (g *gym) play(order match.Order, followers ...matchdb.Follower) *arenatest.Game {
	game := arenatest.Solved(match.Rules{Order: order, Clock: match.Studio, Spelling: lexicon.UK}, "training", "ada", "bob")
	matches := matchdb.New(g.db, append(followers, arenadb.Follow)...)
	must.Succeed(g, matches.CreateMatch(g.Context(), game.ID, arena.Stored(game.Setup())))
	must.Succeed(g, matches.Record(g.Context(), arenatest.Change(game.ID, game.Match, game.Events)))
	return game
}

func (g *gym) exec(query string, args ...any) {
	must.Succeed(g, g.db.Write(g.Context(), func(t *store.Tx) { t.Exec(query, args...) }))
}

func (g *gym) due(player string) int { return must.Have(g.Today(g.Context(), player)).Due }

func (g *gym) share(player string) (sum training.Share) {
	days, behind, err := g.Store.Shares(g.Context(), player)
	if err != nil || behind {
		g.Fatal(behind, err)
	}
	for _, day := range days {
		sum = sum.Plus(day.Share)
	}
	return sum
}

// answer begins a session for bob, and gives its first question the same answer several times at once.
func (g *gym) answer(text string) training.Lesson {
	must.Succeed(g, g.Begin(g.Context(), "bob", training.Drill{}, lexicon.UK))
	answer := training.Answer{Place: training.Place{Session: must.Have(g.View(g.Context(), "bob")).ID}, Text: text}
	var taps sync.WaitGroup
	for range 3 {
		taps.Go(func() { must.Have(g.Answer(g.Context(), "bob", answer)) })
	}
	taps.Wait()
	return *must.Have(g.View(g.Context(), "bob")).Questions[0].Lesson
}

func TestAMissedCardReturnsLaterEachTimeAndSoonerAfterAMiss(t *testing.T) {
	g := newGym(t)
	word := g.play("C", trainingdb.Follow).Revealed()[0].Best.Word()
	if g.due("ada") != 0 || g.due("bob") != 1 {
		t.Fatalf("ada has %d due, and bob %d", g.due("ada"), g.due("bob"))
	}
	for _, c := range []struct {
		text string
		days int
	}{{word, 3}, {word, 7}, {"", 1}, {word, 3}, {word, 7}, {word, 16}, {word, 35}, {word, 0}} {
		if lesson := g.answer(c.text); lesson.Days != c.days || lesson.Word != word || !must.Have(g.Today(t.Context(), "bob")).Done {
			t.Fatalf("got %+v, want %d days", lesson, c.days)
		}
		if g.ahead += time.Duration(max(c.days, 1)-1) * 24 * time.Hour; g.due("bob") != 0 {
			t.Fatalf("the card is due before its %d days", c.days)
		}
		g.ahead += 24 * time.Hour
	}
	if g.ahead += 1000 * 24 * time.Hour; !errors.Is(g.Begin(t.Context(), "bob", training.Drill{}, lexicon.UK), training.ErrNothingDue) {
		t.Error("a learnt card came back")
	}
}

func TestMissingACardInAnotherMatchBringsItBackAtOnce(t *testing.T) {
	g := newGym(t)
	word := g.play("C", trainingdb.Follow).Revealed()[0].Best.Word()
	g.answer(word)
	g.play("C", trainingdb.Follow)
	if days := g.answer(word).Days; days != 3 {
		t.Errorf("it waits %d days, as if it had not been missed", days)
	}
}

func TestAWordThatHasLeftTheDictionaryIsNotTaught(t *testing.T) {
	g := newGym(t)
	g.exec(`INSERT INTO training_cards VALUES ('bob', 'L', 'zzyzx', '{"kind":"L","rack":"zzyzxaeio","answer":"zzyzx","pack":"removed"}', 0, 0, 0)`)
	if err := g.Begin(t.Context(), "bob", training.Drill{}, lexicon.UK); !errors.Is(err, training.ErrNothingDue) || g.due("bob") != 0 {
		t.Errorf("got %v, with %d due", err, g.due("bob"))
	}
}

func TestOldMatchesAreCountedOnceAndAsNewOnesAre(t *testing.T) {
	live, old := newGym(t), newGym(t)
	available := live.play("LLNC", trainingdb.Follow).Available()
	old.exec("INSERT INTO training_backlog VALUES ($1, 4)", old.play("LLNC").ID)
	var nodes sync.WaitGroup
	for range 2 {
		nodes.Go(func() { trainingdb.New(old.db).CatchUp(t.Context()) })
	}
	nodes.Wait()
	for _, g := range []*gym{live, old} {
		got := []training.Share{g.share("ada"), g.share("bob")}
		if want := []training.Share{{Rounds: 4, Worth: available, Available: available}, {Rounds: 4, Available: available}}; !reflect.DeepEqual(got, want) || g.due("bob") != 4 {
			t.Errorf("got %v with %d due, want %v", got, g.due("bob"), want)
		}
	}
}

func TestEveryRoundThatAReleaseStoredIsCounted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wordhall.db")
	must.Succeed(t, os.WriteFile(path, must.Have(os.ReadFile("../../../e2e/upgrade/testdata/schema-11/wordhall.db")), 0o600))
	storetest.Visit(t, path, func(db *store.DB) {
		trainingdb.New(db).CatchUp(t.Context())
		var got training.Share
		must.Succeed(t, db.Row(t.Context(), "SELECT sum(rounds), sum(worth), sum(available) FROM training_days").Scan(&got.Rounds, &got.Worth, &got.Available))
		var played int
		must.Succeed(t, db.Row(t.Context(), "SELECT count(*) FROM rounds JOIN seats USING (match_id) WHERE player_id IS NOT NULL AND level = ''").Scan(&played))
		if got.Rounds != played || got.Worth == 0 || got.Worth >= got.Available {
			t.Errorf("%d rounds were played, and the sums are %+v", played, got)
		}
	})
}

func TestTrainingIsMergedExportedAndDeletedWithItsPlayer(t *testing.T) {
	g, ctx := newGym(t), t.Context()
	accounts, both := accountdb.New(g.db), 2*g.play("LNC", trainingdb.Follow).Available()
	g.answer("")
	for _, player := range []string{"ada", "bob"} {
		must.Have(accounts.Admit(ctx, account.Entry{
			Identity: account.Identity{Provider: "email", Subject: "ada@example.org"},
			Visitor:  player, Replaced: player, Session: account.Session{TokenHash: "signed in " + player},
		}))
	}
	must.Succeed(t, accounts.FinishRemovals(ctx))
	if today := must.Have(g.Today(ctx, "ada")); g.share("ada").Available != both || today.Due != 2 || !today.Session.Unfinished() {
		t.Errorf("the account has %+v and %+v", g.share("ada"), today)
	}
	var export bytes.Buffer
	must.Succeed(t, accounts.ExportPlayer(ctx, "ada", &export))
	must.Succeed(t, errors.Join(accounts.DeletePlayer(ctx, "ada"), accounts.FinishRemovals(ctx)))
	for _, table := range []string{"training_cards", "training_days", "training_sessions"} {
		var left int
		must.Succeed(t, g.db.Row(ctx, "SELECT count(*) FROM "+table).Scan(&left))
		if exported := strings.Contains(export.String(), table+`":[{`); !exported || left > 0 {
			t.Errorf("%s: exported %v, and %d rows outlive the player", table, exported, left)
		}
	}
}

// BenchmarkLongHistory reads what 10,000 matches leave, at ten a day with ten misses in each.
func BenchmarkLongHistory(b *testing.B) {
	db := storetest.Open(b)
	must.Succeed(b, arenatest.Enrol(b.Context(), db, "ada"))
	must.Succeed(b, db.Write(b.Context(), func(t *store.Tx) {
		const counting = "WITH RECURSIVE counting (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counting WHERE n < 99999) "
		t.Exec(counting + "INSERT INTO training_days SELECT 'ada', n / 3, substr('LNC', n % 3 + 1, 1), 'ada', 50, 300, 400 FROM counting WHERE n < 3000")
		t.Exec(counting + `INSERT INTO training_cards SELECT 'ada', 'L', CAST(n AS TEXT), '{"kind":"L"}', 0, 0, n FROM counting`)
	}))
	trainer := training.Trainer{Store: trainingdb.New(db), Now: time.Now}
	b.Run("plot", func(b *testing.B) {
		for b.Loop() {
			days, _, err := trainer.Store.Shares(b.Context(), "ada")
			training.Plot(must.Have(days, err))
		}
	})
	b.Run("due", func(b *testing.B) {
		for b.Loop() {
			must.Have(trainer.Today(b.Context(), "ada"))
		}
	})
}
