package match

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/play"
)

// state spells out everything that a match holds.
func (g *game) state() string { return fmt.Sprint(g.now, g.logged(), g.drafts()) }

// logged spells out the part of the state that a log must reproduce. Only the
// current round can change, so earlier ones are left to their own moment.
func (g *game) logged() string {
	r := *g.round()
	record := asJSON(g.t, []any{r, g.result})
	r.Verdicts, r.Best, r.entries = nil, nil, slices.Clone(r.entries)
	for seat := range r.entries {
		r.entries[seat].lines, r.entries[seat].unlogged = nil, false
	}
	return fmt.Sprint(g.seq, g.phase, g.paused, g.since, g.scores, len(g.rounds), len(g.fresh), r, record)
}

func (g *game) drafts() [2][]string {
	return [2][]string{g.round().entries[0].lines, g.round().entries[1].lines}
}

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func randomGame(t *testing.T, rng *rand.Rand) *game {
	rules := Rules{
		Order: oneOf(rng, Quick, "C", "NC", "LLLLLLLLLLLL", "CLN"), Clock: oneOf(rng, FirstTile, Studio),
	}
	contestants := oneOf(rng, people, vsEasy, people, vsEasy, crowd(3))
	if rng.IntN(3) == 0 {
		rules.Practice, rules.Untimed, rules.Endless = true, rng.IntN(2) == 0, rng.IntN(2) == 0
		contestants = oneOf(rng, people, vsEasy, alone)
	}
	return beginWith(t, play.Seed(fmt.Sprint(testSeed, rng.Int())), ukKit, rules, contestants)
}

// mark is text that only one seat ever types.
func mark(seat play.Seat) string { return fmt.Sprint("qxz", seat) }

func (g *game) randomMove(rng *rand.Rand, seat play.Seat) Move {
	r := g.round()
	texts := []string{"", " ", mark(seat), mark(seat) + "é\x00\"<", "1/0", "((", strings.Repeat("9", 400), "at"}
	if r.answer != "" {
		texts = append(texts, r.answer, r.answer[:8], r.answer[:8]+"z")
	}
	if len(r.Tiles) > 0 {
		texts = append(texts, fmt.Sprint(r.Tiles[0], "*", r.Tiles[5]))
	}
	if g.setup.has(seat) {
		texts = append(texts, r.entries[seat].choices...)
	}
	move := Move{
		Type: oneOf(rng, Call, Call, Fill, Pick, Draft, Draft, Submit, Submit, Edit, Done, Declare, Buzz, Next,
			Hold, Resume, Resume, Resume, "", "cheat"),
		Round: r.Number + oneOf(rng, 0, 0, 0, 0, 0, 0, 0, 0, -1, 1),
		Pile:  oneOf(rng, letters.Vowel, letters.Consonant, letters.Consonant, "blank"),
		Slot:  oneOf(rng, len(r.Rack), len(r.Rack), len(r.Rack), -1, 9, math.MaxInt),
		Large: rng.IntN(7) - 1,
		Text:  oneOf(rng, texts...),
		Lag:   oneOf[play.Millis](rng, 0, 60, math.MinInt64, math.MaxInt64),
	}
	for range rng.IntN(4) {
		move.Lines = append(move.Lines, oneOf(rng, texts...))
	}
	if g.phase == Declaring && g.setup.has(seat) && len(r.entries[seat].choices) > 0 && rng.IntN(4) == 0 {
		move.Type, move.Text = Declare, oneOf(rng, r.entries[seat].choices...)
	}
	if rng.IntN(1000) == 0 {
		move.Type = Resign
	}
	return move
}

// stir does one random thing to the match.
func (g *game) stir(rng *rand.Rand) {
	now := g.now + oneOf[play.Millis](rng, -50, 0, 30, 30, 400, 400, 3_000)
	switch n := rng.IntN(100); {
	case n == 0:
		g.log = append(g.log, g.Halt(0)...)
		g.log = append(g.log, g.Recover([]bool{true, rng.IntN(4) > 0, true})...)
	case n == 1:
		g.log = append(g.log, g.Leave(Champion, now)...)
	case n < 5:
		g.log = append(g.log, g.Return(oneOf(rng, Champion, Challenger), now)...)
	case n < 20:
		g.log = append(g.log, g.Tick(now)...)
	default:
		seat := oneOf(rng, Champion, Challenger, Champion, Challenger, Champion, Challenger, play.Nobody, 2)
		move, before := g.randomMove(rng, seat), g.state()
		events, why := g.Play(seat, move, now)
		g.log = append(g.log, events...)
		after := g.state()
		if why != nil && (after != before || len(events) > 0) {
			g.t.Fatalf("%+v was refused (%v) and changed\n%s\nto\n%s", move, why, before, after)
		}
		if why != nil {
			return
		}
		if again, _ := g.Play(seat, move, g.now); len(again) > 0 || g.state() != after {
			g.t.Fatalf("repeating %+v gave %+v", move, again)
		}
	}
}

func (g *game) checkSecrets() {
	r := g.round()
	for seat := play.Nobody; seat == play.Nobody || g.setup.has(seat); seat++ {
		v := g.View(seat)
		secrets := []string{string(g.setup.Seed)}
		if r.Best == nil {
			secrets = append(secrets, `"method"`, `"words"`, `"everyday"`, `"before"`, `"after"`)
			for other := range g.setup.Seats() {
				if other != seat {
					secrets = append(secrets, mark(other))
				}
			}
			if r.answer != "" && (seat == play.Nobody || !slices.Contains(r.entries[seat].lines, r.answer)) {
				secrets = append(secrets, r.answer)
			}
			if len(v.Played) > 0 && v.Played[len(v.Played)-1].Number == r.Number {
				g.t.Fatalf("round %d is listed before its reveal", r.Number)
			}
			v.Played = nil
		}
		if r.Rack != "" && (g.paused != "" || r.floor != play.Nobody && r.floor != seat) {
			secrets = append(secrets, `"rack"`)
		}
		// An answer may happen to be a field's name, as ANSWERING is.
		text := strings.ReplaceAll(asJSON(g.t, v), `"`+r.answer+`":`, "")
		for _, secret := range secrets {
			if strings.Contains(text, secret) {
				g.t.Fatalf("seat %d is shown %s in %s", seat, secret, text)
			}
		}
	}
}

// finish ends the match as idle players would, and fails if nothing moves it on.
func (g *game) finish() {
	if g.setup.Rules.Endless {
		g.try(Champion, Move{Type: Resign}, g.now)
	}
	for g.phase != Over {
		seq := g.seq
		g.try(Champion, Move{Type: Resume}, g.now)
		if _, ok := g.Deadline(); ok {
			g.wait()
		} else {
			for seat := range g.setup.Seats() {
				choice := append(slices.Clone(g.round().entries[seat].choices), "")[0]
				for _, move := range []Move{{Type: Fill}, submit(""), {Type: Done}, declare(choice), {Type: Next}} {
					g.try(seat, move, g.now)
				}
			}
		}
		if g.seq == seq {
			g.t.Fatalf("stuck at %s", g.state())
		}
	}
}

func TestNoMovesBreakAMatchOrLeakASecret(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	met := map[eventType]bool{}
	for range 150 {
		g := randomGame(t, rng)
		for step := rng.IntN(600); step > 0 && g.phase != Over; step-- {
			g.stir(rng)
			g.checkSecrets()
		}
		g.finish()
		life := len(g.rounds)
		if g.setup.Rules.Endless {
			life = letters.StackLife
		}
		for rounds := range slices.Chunk(g.rounds, life) {
			expect(t, "overdrawn", overdrawn(rounds), "")
		}
		for _, e := range g.log {
			met[e.Type] = true
		}
	}
	if len(met) < 20 {
		t.Errorf("the moves reached only these events: %v", met)
	}
}

func TestEveryPrefixOfALogRestoresTheMatchWithoutADictionary(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		g := randomGame(t, rng)
		for step := 0; step < 300 && g.phase != Over; step++ {
			seq := g.seq
			if g.stir(rng); g.seq == seq {
				continue
			}
			restored := g.restored(Kit{})
			if restored.logged() != g.logged() {
				t.Fatalf("restored\n%s\nfrom\n%s", restored.logged(), g.logged())
			}
			if g.log[len(g.log)-1].Type == paused && g.log[len(g.log)-2].Type != restarted {
				expect(t, "drafts kept by a pause", fmt.Sprint(restored.drafts()), fmt.Sprint(g.drafts()))
			}
			restored.View(Champion)
		}
		g.finish()
		expect(t, "rounds", asJSON(t, g.restored(Kit{}).Revealed()), asJSON(t, g.Revealed()))
		for n := range g.log {
			if _, err := Restore(g.setup, Kit{}, g.log[:n]); err != nil {
				t.Fatalf("the first %d events: %v", n, err)
			}
		}
	}
}
