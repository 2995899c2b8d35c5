// Package app wires Wordhall together. It is the only place that knows every part.
package app

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"path/filepath"
	"runtime/debug"

	"github.com/adrg/xdg"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/interlude"
	"github.com/wordhall/wordhall/internal/arena/live"
	"github.com/wordhall/wordhall/internal/crash"
	"github.com/wordhall/wordhall/internal/lexicon/shelf"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/web"
	"github.com/wordhall/wordhall/internal/web/arena"
	"github.com/wordhall/wordhall/internal/web/assets"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/site"
)

// Config is how one Wordhall is to run.
type Config struct {
	DataDir string
	// PublicURL is the address that players use, or nil if they reach the program directly.
	PublicURL *url.URL
	// Local says that this is someone's own app rather than a server for others.
	Local   bool
	SignIn  SignIn
	Ratings Ratings
	// ChosenServer, if set, gives the address of the server that the app's owner has chosen, or "".
	ChosenServer func() string
	// MoreRoutes, if set, adds to the site, as the desktop app does for its window.
	MoreRoutes func(*page.Router)
	// TestPace, unless 0, runs match clocks that many times faster, and marks the database as one for tests.
	TestPace float64
}

// App is a running Wordhall, ready to be served.
type App struct {
	http.Handler
	store *store.Store
	hall  *live.Hall
}

// DefaultDataDir returns the user's folder for Wordhall's data.
func DefaultDataDir() string { return filepath.Join(xdg.DataHome, "wordhall") }

// Version returns the release that the program was built from.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

// OpenStore opens the database in a data folder.
func OpenStore(ctx context.Context, dataDir string) (*store.Store, error) {
	return store.OpenSQLite(ctx, filepath.Join(dataDir, "wordhall.db"))
}

// New opens the database and builds the site.
func New(ctx context.Context, config Config) (*App, error) {
	db, err := OpenStore(ctx, config.DataDir)
	if err != nil {
		return nil, err
	}
	pace := 1.0
	if config.TestPace != 0 {
		if err := db.MarkForTests(ctx); err != nil {
			return nil, errors.Join(err, db.Close())
		}
		pace = config.TestPace
	}
	packs := shelf.New(db)
	a := &App{store: db, hall: live.NewHall(db, packs, pace)}
	if a.Handler, err = a.routes(ctx, config, packs); err == nil {
		err = a.hall.Recover(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, a.Close())
	}
	return a, nil
}

func (a *App) routes(ctx context.Context, config Config, packs *shelf.Shelf) (http.Handler, error) {
	public := config.PublicURL
	if public == nil {
		public = &url.URL{}
	}
	register := account.NewRegister(a.store)
	router := &page.Router{
		Mux: http.NewServeMux(), Register: register, Secure: public.Scheme == "https", Local: config.Local,
		Menu: []page.MenuItem{{Path: "/lobby", Label: "menu.lobby"}, {Path: "/profile", Label: "menu.profile"}, {Path: "/how-to-play", Label: "help.title"}, {Path: "/settings", Label: "settings.title"}},
	}
	arenaPages := arena.Pages{
		Hall: a.hall, Archive: a.store, Shelf: packs, Register: register, Interludes: interlude.New(a.store), PublicHost: public.Host,
	}
	arenaPages.Routes(router)
	games := []site.Game{arenaPages}
	for _, add := range []func(context.Context, Config, *page.Router) (site.Game, error){a.fives, a.cryptic} {
		game, err := add(ctx, config, router)
		if err != nil {
			return nil, err
		}
		if game != nil {
			games = append(games, game)
		}
	}
	for _, add := range []func(context.Context, Config, *page.Router) error{a.crashes, a.accounts, a.ratings, a.lobby} {
		if err := add(ctx, config, router); err != nil {
			return nil, err
		}
	}
	site.Pages{Games: games, Shelf: packs, Version: Version(), Ping: a.store.Ping}.Routes(router)
	if config.MoreRoutes != nil {
		config.MoreRoutes(router)
	}
	assets.Routes(router.Mux)
	return web.Guard(router.Mux, config.PublicURL)
}

// Close stops every match, leaving each ready to resume, and closes the database.
func (a *App) Close() error {
	a.hall.Close()
	crash.StopWatching()
	return a.store.Close()
}
