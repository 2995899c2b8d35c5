// Package fivesapi holds the types that travel between Fives and its clients.
package fivesapi

import (
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/solver"
)

// Way names the rules to play by. Whatever is left out is as in the daily.
type Way struct {
	// Length is from 3 to 7.
	Length int `json:"length,omitempty"`
	// Mode is plain, blind or rotating.
	Mode string `json:"mode,omitempty"`
}

// Rules gives the rules named, or a *reason.Reason.
func (w Way) Rules() (solver.Rules, error) { return fives.NewRules(w.Length, w.Mode) }

// Deal asks for a game, which is answered with a [fives.View]. Under rules other than the daily's, the rest is not read.
type Deal struct {
	Way
	// Date, written like 2026-12-25, is the day whose word is wanted, or for after-play the player's own date.
	Date      string `json:"date"`
	AfterPlay bool   `json:"after_play"`
	// Today is the player's own date. If it is given, no other is the daily and no later one is dealt.
	Today string `json:"today,omitempty"`
}

// Guess plays a word as an attempt, counted from 1. It is answered with a [fives.View], and is safe to send again.
type Guess struct {
	Attempt int    `json:"attempt"`
	Word    string `json:"word"`
	// Today is the player's own date. If it is given, a first guess on any other day's word begins a past game.
	Today string `json:"today,omitempty"`
}

// Position asks the computer for a [fives.Turn].
type Position struct {
	Way
	// Word is the player's word, or empty if they keep it in mind.
	Word string       `json:"word"`
	Rows []solver.Row `json:"rows"`
}

// Days is a player's archive.
type Days struct {
	Days []fives.DailyResult `json:"days"`
}

// Standings is a player's standing in each kind of streak.
type Standings struct {
	Standings []fives.Standing `json:"standings"`
}
