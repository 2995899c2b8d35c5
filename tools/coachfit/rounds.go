package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/numbers"
	"github.com/wordhall/wordhall/internal/arena/numbers/coach"
)

// An example is a round with every way to its target, each as the numbers of its traits.
type example struct {
	traits []uint16
	ways   [][]uint16
	missed bool
	chosen int // the contestant's way, or -1 if there was none or it had an idle step
}

// An index numbers traits as they are met. The first is always coach.Ease.
type index struct {
	all     []coach.Trait
	numbers map[coach.Trait]uint16
}

const ease = 0

func (x *index) of(traits []coach.Trait) []uint16 {
	if x.all == nil {
		x.all, x.numbers = []coach.Trait{ease: coach.Ease}, map[coach.Trait]uint16{}
	}
	found := make([]uint16, len(traits))
	for i, t := range traits {
		n, known := x.numbers[t]
		if !known {
			n = uint16(len(x.all))
			x.all, x.numbers[t] = append(x.all, t), n
		}
		found[i] = n
	}
	return found
}

func readRounds(table string, traits *index) (all []example, err error) {
	for i, line := range slices.Collect(strings.Lines(table)) {
		if i == 0 {
			continue
		}
		round, method, _ := strings.Cut(line, "\t")
		e, err := readRound(round, strings.TrimSpace(method), traits)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		all = append(all, e)
	}
	return all, nil
}

func readRound(round, method string, traits *index) (example, error) {
	target, tiles := 0, make([]int, numbers.TileCount)
	if _, err := fmt.Sscan(round, &target, &tiles[0], &tiles[1], &tiles[2], &tiles[3], &tiles[4], &tiles[5]); err != nil {
		return example{}, fmt.Errorf("%q is not a target and six tiles", round)
	}
	ways := numbers.Ways(tiles, target)
	if len(ways) == 0 {
		return example{}, fmt.Errorf("%q cannot be solved", round)
	}
	e := example{traits: traits.of(coach.RoundTraits(tiles, target)), missed: method == "", chosen: -1}
	for _, way := range coach.Traits(tiles, ways) {
		e.ways = append(e.ways, traits.of(way))
	}
	if e.missed {
		return e, nil
	}
	tree, err := parser.ParseExpr(method)
	if working, why := numbers.Judge(tiles, method); err != nil || why != nil || working.Value != target {
		return example{}, fmt.Errorf("%q is not one sum that makes %d", method, target)
	}
	key := expression(tree).Key()
	e.chosen = slices.IndexFunc(ways, func(way *numbers.Expression) bool { return way.Key() == key })
	return e, nil
}

var operators = map[token.Token]string{token.ADD: numbers.Plus, token.SUB: numbers.Minus, token.MUL: numbers.Times, token.QUO: numbers.Divide}

func expression(tree ast.Expr) *numbers.Expression {
	e := new(numbers.Expression)
	switch node := ast.Unparen(tree).(type) {
	case *ast.BinaryExpr:
		e = numbers.Combine(expression(node.X), operators[node.Op], expression(node.Y))
	case *ast.BasicLit:
		e.Value, _ = strconv.Atoi(node.Value) // The judge has read it as a tile.
	}
	return e
}
