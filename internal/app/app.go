// Package app wires Wordhall together. It is the only place that knows every part.
package app

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"path/filepath"
	"runtime/debug"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/interlude"
	"github.com/wordhall/wordhall/internal/background"
	"github.com/wordhall/wordhall/internal/crash"
	"github.com/wordhall/wordhall/internal/household"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/remote"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/crypticdb"
	"github.com/wordhall/wordhall/internal/store/fivesdb"
	"github.com/wordhall/wordhall/internal/store/packdb"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
	"github.com/wordhall/wordhall/internal/store/uplinkdb"
	"github.com/wordhall/wordhall/internal/store/wordlistdb"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web"
	"github.com/wordhall/wordhall/internal/web/arena"
	"github.com/wordhall/wordhall/internal/web/assets"
	"github.com/wordhall/wordhall/internal/web/matchsocket"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/preview"
	"github.com/wordhall/wordhall/internal/web/site"
	uplinkweb "github.com/wordhall/wordhall/internal/web/uplink"
	wordlistweb "github.com/wordhall/wordhall/internal/web/wordlist"
	"github.com/wordhall/wordhall/internal/wordlist"
)

// Config is how one Wordhall is to run.
type Config struct {
	DataDir string
	// DatabaseURL, if set, puts the store on PostgreSQL, and NATSURL makes this program one node of a cluster on it.
	DatabaseURL, NATSURL string
	// PublicURL is the address that players use, or nil if they reach the program directly.
	PublicURL *url.URL
	// Local says that this is someone's own app rather than a server for others.
	Local bool
	// Household turns away anyone outside the private network.
	Household bool
	SignIn    SignIn
	Ratings   Ratings
	// ChosenServer gives the address that crash reports may go to, or "". If nil, that is the server chosen in Settings.
	ChosenServer func() string
	// HostIP, if valid, is the only address on which an app hosts for its network.
	HostIP netip.Addr
	// MoreRoutes, if set, adds to the site, as the desktop app does for its window.
	MoreRoutes func(*page.Router)
	// TestPace, unless 0, runs match clocks that many times faster, and marks the database as one for tests.
	TestPace float64
}

// App is a running Wordhall, ready to be served.
type App struct {
	http.Handler
	store    *store.DB
	tables   tables
	dailies  dailies
	reporter *crash.Reporter
	// online decides, for an app's owner, what their server answers. Anyone else passes through it.
	online uplinkweb.Pages
	// upkeep is all that the app does unasked.
	upkeep *background.Group
}

var gameLinks = []page.MenuItem{
	{Path: "/arena", Label: "menu.arena"},
	{Path: "/arena/daily", Label: "dailyarena.name"},
	{Path: "/fives", Label: "fives.name"},
	{Path: "/cryptic", Label: "menu.cryptic"},
}

var menu = []page.MenuItem{
	{Path: "/lobby", Label: "menu.lobby", Icon: "people"},
	{Path: "/profile", Label: "menu.profile", Icon: "person"},
	{Path: "/how-to-play", Label: "help.title", Icon: "book"},
	{Path: "/settings", Label: "settings.title", Icon: "sliders"},
}

// Version returns the release that the program was built from.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

// New opens the database and builds the site.
func New(ctx context.Context, config Config) (*App, error) {
	db, err := serveStore(ctx, config)
	if err != nil {
		return nil, err
	}
	a := &App{store: db, upkeep: background.NewGroup(ctx), dailies: newDailies(db), reporter: crash.NewReporter(filepath.Join(config.DataDir, "crashes"), Version(), arenadb.New(db))}
	dictionaries := packs.New(packdb.New(db))
	if a.tables, err = a.openTables(ctx, config, dictionaries); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	a.startUpkeep()
	if a.Handler, err = a.routes(ctx, config, dictionaries); err != nil {
		return nil, errors.Join(err, a.Close())
	}
	if config.Household {
		a.Handler = household.Only(a.Handler)
	}
	return a, nil
}

// ready reports whether matches can be played here just now.
func (a *App) ready(ctx context.Context) error {
	return errors.Join(a.tables.Ready(), a.store.Ping(ctx))
}

func (a *App) routes(ctx context.Context, config Config, dictionaries *packs.Collection) (http.Handler, error) {
	public := config.PublicURL
	if public == nil {
		public = &url.URL{}
	}
	link, err := uplink.Open(ctx, uplinkdb.New(a.store), fivesdb.New(a.store), crypticdb.New(a.store), presetServer)
	if err != nil {
		return nil, err
	}
	if config.Local && config.ChosenServer == nil {
		config.ChosenServer = link.Server
	}
	register := account.NewRegister(accountdb.New(a.store))
	router := &page.Router{
		Mux: http.NewServeMux(), Register: register, Secure: public.Scheme == "https", Local: config.Local, Games: gameLinks, Menu: menu,
	}
	guarded, err := web.Guard(router.Mux, config.PublicURL)
	if err != nil {
		return nil, err
	}
	host := &household.Host{Store: a.store, Site: page.ForNeighbours(guarded), IP: config.HostIP}
	a.online = uplinkweb.Pages{Uplink: link, Host: host, Archive: arenadb.New(a.store)}
	a.dailies.fives.ServerCrowd, a.dailies.cryptic.ServerStanding = a.online.FivesCrowd, a.online.CrypticStanding
	links := a.links(register, dictionaries)
	arenaPages := arena.Pages{
		Daily: a.dailies.arena, Links: links,
		Archive: arenadb.New(a.store), Ratings: ratingdb.New(a.store), Server: link, Packs: dictionaries, Register: register, Interludes: interlude.New(arenadb.New(a.store)),
	}
	arenaPages.Routes(router)
	router.Wrap(a.online.Seat, func(rt *page.Router) { matchsocket.Routes(rt, a.tables, remote.Request{}) })
	a.dailies.arena.Routes(router)
	links.Routes(router)
	a.training(dictionaries).Routes(router)
	a.dailies.fives.Routes(router)
	a.dailies.cryptic.Routes(router)
	wordlistweb.Pages{Lists: wordlist.Lists{Store: wordlistdb.New(a.store)}}.Routes(router)
	a.crashes(ctx, config, router)
	if err := a.accounts(config, router); err != nil {
		return nil, err
	}
	a.ratings(config, router)
	a.lobby(config, router)
	a.rooms(router)
	describeAPI(router)
	site.Pages{
		Games: []site.Game{arenaPages, a.dailies.arena, a.dailies.fives, a.dailies.cryptic}, Packs: dictionaries, Matches: arenadb.New(a.store), Version: Version(), Ready: a.ready,
	}.Routes(router)
	if config.MoreRoutes != nil {
		config.MoreRoutes(router)
	}
	assets.Routes(router.Mux)
	preview.Routes(router.Mux)
	if config.Local {
		a.goOnline(ctx, router)
	}
	return guarded, nil
}

// Close stops every match, leaving each ready to resume, and closes the database.
func (a *App) Close() error {
	if a.online.Host != nil {
		a.online.Host.Close()
	}
	a.upkeep.Stop()
	a.tables.Close()
	crash.StopWatching()
	return a.store.Close()
}
