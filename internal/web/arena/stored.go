package arena

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/live"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

// stored is a match read back for one of its players.
type stored struct {
	*match.Match
	log   match.Log
	seat  match.Seat
	faces []face
}

// face is how a contestant is shown.
type face struct {
	name, avatar, colour string
	// level is set for the computer, and player for a person who still has an account.
	level, player string
}

// withMatch loads the match in the address, which only its own players may see.
func (a Pages) withMatch(handler func(*page.Visit, stored) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		log, err := a.Archive.MatchLog(v.R.Context(), v.R.PathValue("id"))
		if err != nil {
			return err
		}
		s := stored{log: log, seat: log.SeatOf(v.Player.ID)}
		if s.seat == match.Nobody {
			return live.ErrNoMatch
		}
		if s.Match, err = match.Restore(log.Setup, match.Kit{}, log.Events); err != nil {
			return err
		}
		for _, c := range log.Contestants {
			f, err := a.face(v, c)
			if err != nil {
				return err
			}
			s.faces = append(s.faces, f)
		}
		return handler(v, s)
	}
}

func (a Pages) face(v *page.Visit, c match.Contestant) (face, error) {
	if !c.IsPerson() {
		return face{name: v.T("player.computer"), avatar: "computer", colour: "coral", level: v.T("level." + c.Level)}, nil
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
	for _, f := range s.faces {
		s.log.Names = append(s.log.Names, f.name)
	}
	v.W.Header().Set("Content-Type", "application/jsonl; charset=utf-8")
	v.W.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="wordhall-%.8s.jsonl"`, strings.ToLower(s.log.ID)))
	return s.log.Write(v.W)
}
