package api

import (
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// FivesDeal asks for a game, which is answered with a [fives.View].
type FivesDeal struct {
	// Date, written like 2026-12-25, is the day whose word is wanted, or for after-play the player's own date.
	Date      string `json:"date"`
	AfterPlay bool   `json:"after_play"`
	// Today is the player's own date. If it is given, no other is the daily and no later one is dealt.
	Today string `json:"today,omitempty"`
}

// FivesGuess plays a word as an attempt, counted from 1. It is answered with a [fives.View], and is safe to send again.
type FivesGuess struct {
	Attempt int    `json:"attempt"`
	Word    string `json:"word"`
	// Today is the player's own date. If it is given, a first guess on any other day's word begins a past game.
	Today string `json:"today,omitempty"`
}

// FivesPosition asks the computer for a [fives.Turn].
type FivesPosition struct {
	// Word is the player's word, or empty if they keep it in mind.
	Word string       `json:"word"`
	Rows []solver.Row `json:"rows"`
}

// FivesDays is a player's archive.
type FivesDays struct {
	Days []fives.DailyResult `json:"days"`
}

// FivesStandings is a player's standing in each kind of streak.
type FivesStandings struct {
	Standings []fives.Standing `json:"standings"`
}
