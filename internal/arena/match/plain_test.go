package match

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/arena/conundrum"
	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
)

// The plain scorer shares nothing with the engine but the list of words.

func plainLetters(dictionary map[string]bool, rack string, words [2]string) (points [2]int) {
	var lengths [2]int
	for seat, word := range words {
		left := rack
		for _, letter := range word {
			left = strings.Replace(left, string(letter), "", 1)
		}
		if dictionary[word] && len(left) == len(rack)-len(word) {
			lengths[seat] = len(word)
		}
	}
	for seat, length := range lengths {
		if length >= lengths[1-seat] {
			points[seat] = []int{0, 0, 2, 3, 4, 5, 6, 7, 8, 18}[length]
		}
	}
	return points
}

func plainNumbers(p round.Puzzle, lines [2]string) (points [2]int) {
	away := [2]int{11, 11}
	for seat, line := range lines {
		tiles := slices.Clone(p.Tiles)
		if tree, err := parser.ParseExpr(line); err == nil {
			if value := plainValue(tree, tiles); value > 0 {
				away[seat] = min(max(value-p.Target, p.Target-value), 11)
			}
		}
	}
	for seat := range away {
		if away[seat] <= away[1-seat] {
			points[seat] = []int{10, 7, 7, 7, 7, 7, 5, 5, 5, 5, 5, 0}[away[seat]]
		}
	}
	return points
}

// plainValue strikes out the tiles that it uses, and gives no positive value for an illegal sum.
func plainValue(tree ast.Expr, tiles []int) int {
	switch e := tree.(type) {
	case *ast.ParenExpr:
		return plainValue(e.X, tiles)
	case *ast.BasicLit:
		n, _ := strconv.Atoi(e.Value)
		if i := slices.Index(tiles, n); i >= 0 {
			tiles[i] = 0
			return n
		}
	case *ast.BinaryExpr:
		switch a, b := plainValue(e.X, tiles), plainValue(e.Y, tiles); {
		case a <= 0 || b <= 0:
		case e.Op == token.ADD:
			return a + b
		case e.Op == token.SUB:
			return a - b
		case e.Op == token.MUL:
			return a * b
		case a%b == 0:
			return a / b
		}
	}
	return 0
}

func someWord(rng *rand.Rand, rack string) string {
	switch rng.IntN(8) {
	case 0:
		return ""
	case 1:
		return rack[rng.IntN(9):]
	case 2: // a word that may need a tile which was not dealt
		rack = rack[1:] + "e"
	}
	word, skip := "", rng.IntN(6)
	for entry := range ukKit.Words.Within(rack) {
		if word, skip = entry.Word, skip-1; skip < 0 {
			break
		}
	}
	return word
}

func someLine(rng *rand.Rand, p round.Puzzle) string {
	switch rng.IntN(8) {
	case 0:
		return ""
	case 1, 2, 3:
		line := strconv.Itoa(oneOf(rng, p.Tiles...))
		for range rng.IntN(5) {
			line = fmt.Sprintf("(%s) %s %d", line, oneOf(rng, "+", "-", "*", "*", "/"), oneOf(rng, p.Tiles...))
		}
		return line
	}
	// Five tiles keep the solver quick, and the ending may use one of them twice.
	return numbers.Solve(p.Tiles[:5], p.Target+oneOf(rng, 0, 0, 0, 3, -3, 6, -10)).Expression + oneOf(rng, "", "", "", " + 1")
}

// playPlainly plays the round with random entries, and returns the plain scorer's points for them.
func (g *game) playPlainly(rng *rand.Rand, dictionary map[string]bool) (points [2]int) {
	r := g.round()
	if r.Kind == conundrum.Code {
		g.wait()
		for _, seat := range rng.Perm(2) {
			text := oneOf(rng, r.answer, r.Rack, "conundrum!", "")
			if text == "" {
				continue
			}
			if g.attempt(play.Seat(seat), text); text == r.answer {
				points[seat] = 10
				break
			}
		}
		return points
	}
	if r.Kind == numbers.Code {
		g.do(r.Chooser, Move{Type: Pick, Large: oneOf(rng, 0, 1, 1, 1, 2, 2, 3, 4)}, 0)
	} else {
		g.do(r.Chooser, Move{Type: Fill}, 0)
	}
	var texts [2]string
	for _, seat := range bothSeats {
		if r.Kind == numbers.Code {
			texts[seat] = someLine(rng, r.Puzzle)
		} else {
			texts[seat] = someWord(rng, r.Rack)
		}
		if texts[seat] == "" || rng.IntN(2) == 0 {
			g.do(seat, draft(texts[seat]), 0)
		} else {
			g.do(seat, submit(texts[seat]), 0)
		}
	}
	if r.Kind == numbers.Code {
		return plainNumbers(r.Puzzle, texts)
	}
	return plainLetters(dictionary, r.Rack, texts)
}

func TestAHundredThousandRoundsAgreeWithAPlainScorer(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	t.Parallel()
	dictionary := map[string]bool{}
	for entry := range ukKit.Words.All() {
		dictionary[entry.Word] = true
	}
	const shares = 4
	for share := range uint64(shares) {
		t.Run(fmt.Sprint(share), func(t *testing.T) {
			t.Parallel()
			rng := rand.New(rand.NewPCG(5, share))
			outcomes := map[string]bool{}
			for rounds := 0; rounds < 100_000/shares; {
				g := beginWith(t, play.Seed(fmt.Sprint(rng.Int())), ukKit, Rules{Order: Standard}, people)
				var total [2]int
				for ; g.phase != Over; rounds++ {
					r, want := g.round(), g.playPlainly(rng, dictionary)
					if g.waitFor(Revealing); [2]int(r.Points) != want {
						t.Fatalf("want %v for %s", want, asJSON(t, r))
					}
					total = [2]int{total[0] + want[0], total[1] + want[1]}
					outcomes[fmt.Sprint(r.Kind, want)] = true
					g.wait()
				}
				expect(t, "scores", g.Scores(), total[:])
			}
			for _, outcome := range []string{
				"L[0 0]", "L[0 18]", "L[18 18]", "L[6 6]", "L[8 0]", "C[0 0]", "C[10 0]", "C[0 10]",
				"N[0 0]", "N[10 10]", "N[7 7]", "N[5 5]", "N[10 0]", "N[0 7]", "N[5 0]",
			} {
				expect(t, "met "+outcome, outcomes[outcome], true)
			}
		})
	}
}
