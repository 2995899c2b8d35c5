// Package desktop runs Wordhall as an app: one at a time, on a loopback port that
// it keeps, and shown in a window or else in the browser. It draws nothing itself.
package desktop

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/messages"
)

// Display shows the app's pages. Raise and Close may be called from any goroutine.
type Display interface {
	// Run returns once the display has closed, with the size to open at next time.
	Run() (Size, error)
	// Raise brings it to the player's attention.
	Raise()
	// Close closes it without asking.
	Close()
}

// Window is a display of the app's own, which must do what a browser would.
type Window interface {
	Display
	ToggleFullScreen()
	Zoom(percent int)
	// AskWhereToSave returns "" if the player changes their mind.
	AskWhereToSave(name string) (path string, err error)
	// Complain tells the player of something that could not be done.
	Complain(error)
}

// View is what a display is to show.
type View struct {
	// URL opens Home as the app's own player.
	URL  string
	Size Size
	// Zoom is the percentage to open at.
	Zoom int
	// PlayingOnline reports whether a match against another person is on show.
	PlayingOnline func() bool
	// Words returns the language of the page on show, for the window's own dialogs.
	Words func() *messages.Printer
}

// Size is a window's size, before the system's scaling.
type Size struct {
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Maximised bool `json:"maximised"`
}

// Config is how the app is to run.
type Config struct {
	App app.Config
	// NewWindow makes the window. If it is nil, the pages open in the browser.
	NewWindow func(View) Window
	// Browse opens an address in the player's browser.
	Browse func(url string) error
}

// shell is the running app's side of its display.
type shell struct {
	Config
	memory  *memory
	display Display
	window  Window // the display, if it is one
	online  atomic.Bool
	words   atomic.Pointer[messages.Printer]
}

// Run shows the app until it is closed or the context ends. If the app is
// already running on this data folder, Run raises that one and returns.
func Run(ctx context.Context, config Config) error {
	lock, err := claim(ctx, config.App.DataDir, func() bool { return ask(ctx, config.App.DataDir, raisePath) })
	if lock == nil {
		return err
	}
	defer lock.Close()
	s := &shell{Config: config, memory: recall(config.App.DataDir)}
	listener, err := s.memory.listen()
	if err != nil {
		return err
	}
	defer listener.Close()

	config.App.Local, config.App.MoreRoutes = true, s.routes
	wordhall, err := app.New(ctx, config.App)
	if err != nil {
		return err
	}
	wordhall.Handler = s.keepSession(wordhall.Handler)
	if s.NewWindow == nil {
		s.display = newTab(s.view(), s.Browse)
	} else {
		s.window = s.NewWindow(s.view())
		s.display, wordhall.Handler = s.window, s.saveDownloads(wordhall.Handler)
	}

	serving, stop := context.WithCancel(ctx)
	defer stop()
	served := make(chan error, 1)
	go func() { served <- wordhall.Serve(serving, listener) }()
	keepOpen := context.AfterFunc(ctx, s.display.Close)
	size, err := s.display.Run()
	keepOpen()
	stop()
	return errors.Join(err, s.memory.change(func(n *notes) { n.Size = size }), <-served)
}

func (s *shell) view() View {
	n := s.memory.read()
	words := func() *messages.Printer { return cmp.Or(s.words.Load(), messages.English()) }
	return View{URL: n.Address + openPath + "?key=" + n.Key, Size: n.Size, Zoom: n.zoom(), PlayingOnline: s.online.Load, Words: words}
}
