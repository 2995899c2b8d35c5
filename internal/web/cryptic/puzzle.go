package cryptic

import (
	"encoding/json"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
)

const puzzleVersion = 1

func puzzle(clue wordplay.Clue) crypticapi.Puzzle {
	analysis, faults := wordplay.Analyse(clue)
	if faults != nil {
		// The lists have changed since the clue was imported. It can still be played without its parse.
		clue.Play = nil
		analysis, _ = wordplay.Analyse(clue)
	}
	sealed := encode(struct {
		Answer string `json:"answer"`
		wordplay.Analysis
	}{clue.Answer, analysis})
	return crypticapi.Puzzle{Version: puzzleVersion, Clue: clue.Text, Enumeration: analysis.Enumeration, Par: analysis.Par, Sealed: sealed}
}

func lessons() []crypticapi.Lesson {
	var all []crypticapi.Lesson
	for _, l := range cryptic.Lessons() {
		lesson := crypticapi.Lesson{Device: string(l.Device)}
		for _, clue := range l.Clues {
			lesson.Puzzles = append(lesson.Puzzles, puzzle(clue))
		}
		all = append(all, lesson)
	}
	return all
}

// encode takes plain data, and so cannot fail.
func encode(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}
