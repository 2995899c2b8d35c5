package arena

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

// stored is a match read back for one of its players.
type stored struct {
	*match.Match
	log   match.Log
	seat  play.Seat
	faces []face
	// changes is set only for a match from another server.
	changes map[play.Seat]rating.Change
}

// remote reports whether the match is from another server, which has already left out what the visitor may not know.
func (s stored) remote() bool { return s.changes != nil }

// face is how a contestant is shown.
type face struct {
	name, avatar, colour string
	// level is set for the computer, and player for a person who still has an account.
	level, player string
	// rating is set only for a person on another server.
	rating int
}

// matchAsked loads the match in the address, which only its own players may see.
func (a Pages) matchAsked(v *page.Visit) (stored, error) {
	s, err := a.fromHere(v)
	if errors.Is(err, play.ErrNoMatch) {
		return a.fromServer(v)
	}
	return s, err
}

func (a Pages) withMatch(handler func(*page.Visit, stored) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		s, err := a.matchAsked(v)
		if err != nil {
			return err
		}
		return handler(v, s)
	}
}

// fromHere reads a match of this program's own.
func (a Pages) fromHere(v *page.Visit) (stored, error) {
	s, err := a.load(v, v.R.PathValue("id"))
	if err != nil {
		return s, err
	}
	for _, c := range s.log.Contestants {
		f, err := a.face(v, c, s.log.Rules)
		if err != nil {
			return s, err
		}
		s.faces = append(s.faces, f)
	}
	return s, nil
}

// load reads back one of the visitor's matches, all but its faces.
func (a Pages) load(v *page.Visit, id string) (s stored, err error) {
	if s.log, err = a.Archive.MatchLog(v.R.Context(), id); err != nil {
		return s, err
	}
	if s.seat = s.log.SeatOf(v.Player.ID); s.seat == play.Nobody {
		return s, play.ErrNoMatch
	}
	s.Match, err = match.Restore(s.log.Setup, match.Kit{}, s.log.Events)
	return s, err
}

func (a Pages) face(v *page.Visit, c play.Contestant, rules match.Rules) (face, error) {
	if c.Level == match.Recorded {
		return a.senderFace(v, rules.Link)
	}
	if c.Name != "" {
		return sharedFace(v, c)
	}
	if !c.IsPerson() {
		return rungFace(v, c.Level), nil
	}
	p, err := a.Register.Player(v.R.Context(), c.Player)
	unnamed := v.T("player.guest")
	switch p.ID {
	case "":
		unnamed = v.T("player.gone")
	case v.Player.ID:
		unnamed = v.T("player.you")
	}
	return face{name: cmp.Or(p.Name, unnamed), avatar: p.Avatar, colour: p.Colour, player: p.ID}, err
}

// downloadLog waits for the result, because the log holds the seed and so every deal to come.
func downloadLog(v *page.Visit, s stored) error {
	if s.Result() == nil {
		return reason.New("log.forbidden")
	}
	s.log.Names = nil
	for _, f := range s.faces {
		s.log.Names = append(s.log.Names, f.name)
	}
	v.W.Header().Set("Content-Type", "application/jsonl; charset=utf-8")
	v.W.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="wordhall-%.8s.jsonl"`, strings.ToLower(s.log.ID)))
	return s.log.Write(v.W)
}
