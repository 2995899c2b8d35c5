package main

import (
	"slices"
	"strings"
)

const (
	side        = 7
	block       = '#'
	blank       = '.'
	minEntry    = 3 // letters
	minEntries  = 8
	maxEntries  = 10 // a grid may have 14, but more answers are shorter and duller
	maxShortest = 2  // answers of minEntry letters
	mostBlocks  = 17
)

// squares is a grid, row by row.
type squares [side * side]byte

// patterns lists the empty grids that are worth filling. Each is the same after a half turn.
func patterns() []squares {
	var rows []string
	for bits := range 1 << side {
		row := make([]byte, side)
		for i := range row {
			row[i] = []byte{blank, block}[bits>>i&1]
		}
		runs := strings.Split(string(row), string(block))
		if slices.Contains(row, blank) && !slices.Contains(runs, "..") {
			rows = append(rows, string(row))
		}
	}
	var all []squares
	var extend func(top string)
	extend = func(top string) {
		if len(top) > len(squares{})/2 {
			var s squares
			for i := range len(s)/2 + 1 {
				s[i], s[len(s)-1-i] = top[i], top[i]
			}
			if strings.HasPrefix(string(s[:]), top) && s.sound() {
				all = append(all, s)
			}
			return
		}
		for _, row := range rows {
			if top == "" || latticed(top[len(top)-side:], row) {
				extend(top + row)
			}
		}
	}
	extend("")
	return all
}

// latticed reports whether two rows leave no two-by-two patch, of letters or of blocks.
func latticed(above, below string) bool {
	for i := range side - 1 {
		if above[i] == above[i+1] && above[i:i+2] == below[i:i+2] {
			return false
		}
	}
	return true
}

// entries gives the squares of each answer, across and then down, in the order of their numbers.
func (s squares) entries() [][]int {
	var entries [][]int
	for _, step := range []int{1, side} {
		for start := range s {
			place := start / step % side
			if place > 0 && s[start-step] != block {
				continue
			}
			var entry []int
			for at := start; place+len(entry) < side && s[at] != block; at += step {
				entry = append(entry, at)
			}
			if len(entry) > 1 {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

// sound reports whether the grid is connected, with half of every answer's letters checked.
func (s squares) sound() bool {
	blocks := strings.Count(string(s[:]), string(block))
	if blocks > mostBlocks {
		return false
	}
	entries := s.entries()
	if len(entries) < minEntries || len(entries) > maxEntries {
		return false
	}
	var uses [len(s)]int
	for _, at := range slices.Concat(entries...) {
		uses[at]++
	}
	shortest := 0
	for _, entry := range entries {
		if len(entry) == minEntry {
			shortest++
		}
		checked := 0
		for _, at := range entry {
			checked += uses[at] - 1
		}
		if len(entry) < minEntry || 2*checked < len(entry) {
			return false
		}
	}
	return shortest <= maxShortest && s.flood(entries[0][0])+blocks == len(s)
}

// flood blocks every square that can be reached from one, and counts them.
func (s *squares) flood(at int) int {
	if at < 0 || at >= len(s) || s[at] == block {
		return 0
	}
	s[at] = block
	count := 1 + s.flood(at-side) + s.flood(at+side)
	if at%side > 0 {
		count += s.flood(at - 1)
	}
	if at%side < side-1 {
		count += s.flood(at + 1)
	}
	return count
}
