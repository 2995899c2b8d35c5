//go:build unix

package tenfoldtest

import (
	"net/url"
	"time"

	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/training"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play/lobby"
)

// writes makes, once each, the changes whose cost could grow with the data.
func (v *veteran) writes() {
	for _, level := range []string{"easy", "match-me"} {
		var id string
		var s socket
		v.time("start a match against "+level, func() { id = v.begin(arenaapi.NewMatch{Level: level}) })
		v.time("join a new match", func() { s = v.sit(v.Browser, id) })
		s.resign()
	}
	v.time("begin Training", func() { v.post(v.Browser, "/arena/training", nil) })
	v.time("begin a drill", func() { v.post(v.Browser, "/arena/training", url.Values{"stem": {training.Stems(lexicon.UK)[0].Word}}) })
	v.time("remove a word", func() { call[object](v, v.Browser, "DELETE /word-list/arena/absent", nil) })
	v.replayDailies()
	v.settle()
}

// replayDailies first takes back the player's results for today.
func (v *veteran) replayDailies() {
	v.exec(`DELETE FROM fives_games WHERE player_id = {player} AND day = {today} AND day > 0;
		DELETE FROM cryptic_results WHERE player_id = {player} AND day = {today};
		DELETE FROM arena_dailies WHERE player_id = {player} AND day = {today};
		DELETE FROM crowd_shares`)
	v.playDailies()
	var game struct{ ID string }
	v.time("deal Fives in after-play", func() {
		game = call[struct{ ID string }](v, v.Browser, "POST /fives/games", object{"date": v.today, "after_play": true})
	})
	v.guessOut(game.ID)
	v.time("begin the Daily Arena", func() { v.dailyArena = v.begin(arenaapi.NewMatch{Daily: v.today}) })
	v.time("finish the Daily Arena", v.sit(v.Browser, v.dailyArena).resign)
}

// settle wins a rated match. Rivals take turns, since two players may have only so many in a day.
func (v *veteran) settle() {
	if v.bouts++; v.bouts%lobby.MaxRatedPerDay == 1 {
		v.rival = v.guest(v.Site, "Bo")
	}
	id := v.pair(rated)
	mine, theirs := v.sit(v.Browser, id), v.sit(v.rival, id)
	defer mine.leave()
	for fill := (match.Move{Type: match.Fill, Round: 1}); !mine.send(fill) && !theirs.send(fill); {
		time.Sleep(100 * time.Millisecond)
	}
	v.time("settle a rated match", theirs.resign)
	if got := call[arenaapi.RatingChanges](v, v.Browser, "GET /matches/"+id+"/ratings", nil); len(got.Changes) != 2 {
		v.b.Fatalf("the match changed the ratings %+v", got.Changes)
	}
}
