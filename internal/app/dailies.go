package app

import (
	"time"

	"github.com/wordhall/wordhall/internal/arena/daily"
	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/crypticdb"
	"github.com/wordhall/wordhall/internal/store/dailydb"
	"github.com/wordhall/wordhall/internal/store/fivesdb"
	crypticweb "github.com/wordhall/wordhall/internal/web/cryptic"
	"github.com/wordhall/wordhall/internal/web/dailyarena"
	fivesweb "github.com/wordhall/wordhall/internal/web/fives"
	ratingweb "github.com/wordhall/wordhall/internal/web/rating"
)

// dailies are the daily games, which the lobby, the profile and the app's link to a server all draw on.
type dailies struct {
	arena   dailyarena.Pages
	fives   fivesweb.Pages
	cryptic crypticweb.Pages
}

func newDailies(db *store.DB) dailies {
	return dailies{
		arena: dailyarena.Pages{Service: daily.NewService(dailydb.New(db), time.Now)},
		fives: fivesweb.Pages{Service: fives.NewService(fivesdb.New(db), time.Now)},
		cryptic: crypticweb.Pages{
			Schedule:   cryptic.Schedule{Runs: crypticdb.New(db), Now: time.Now},
			Scoreboard: cryptic.Scoreboard{Results: crypticdb.New(db), Now: time.Now},
		},
	}
}

// scored lists the games that have a part in a profile.
func (d dailies) scored() []ratingweb.Game { return []ratingweb.Game{d.fives, d.cryptic} }
