// Command wordhall-desktop is Wordhall in a window of its own. It has one on Windows, and
// on Linux when built with the tags purego and gtk3. Otherwise it uses the browser.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
	"github.com/pkg/browser"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/desktop"
	"github.com/wordhall/wordhall/internal/messages"
)

var words = messages.English()

type flags struct {
	DataDir  string  `help:"The folder that holds the database." default:"${data_dir}" type:"path" placeholder:"DIR"`
	Show     string  `help:"Where to show the app: window, browser, or address to print that and open nothing." enum:"window,browser,address" default:"window"`
	Quit     bool    `help:"Close the app if it is running, and wait until it has."`
	TestPace float64 `help:"Run match clocks this many times faster. Marks a new database, for good, as one for tests." hidden:""`
}

func main() {
	var f flags
	parser := kong.Must(&f, kong.Name("wordhall-desktop"), kong.DefaultEnvars("WORDHALL"), kong.Vars{"data_dir": app.DefaultDataDir()})
	_, err := parser.Parse(os.Args[1:])
	if err == nil {
		err = f.run()
	}
	if err != nil {
		fail(err)
	}
}

func (f flags) run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if f.Quit {
		return desktop.Quit(ctx, f.DataDir)
	}
	config := desktop.Config{App: app.Config{DataDir: f.DataDir, TestPace: f.TestPace}, Browse: browser.OpenURL}
	switch {
	case f.Show == "address":
		config.Browse = func(url string) error { _, err := fmt.Println(url); return err }
	case f.Show == "window" && !desktop.LacksWebView2():
		config.NewWindow = windowMaker(f.DataDir)
	}
	return desktop.Run(ctx, config)
}

func fail(err error) {
	alert(words.T("desktop.failed", "detail", words.Explain(err)))
	os.Exit(1)
}
