package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/url"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/household"
	"github.com/wordhall/wordhall/internal/metrics"
)

const defaultAddr, lanAddr = "127.0.0.1:8745", ":8745"

// listening is the flags that the app and the server share.
type listening struct {
	Addr     string  `help:"The address to listen on." default:"${addr}" placeholder:"HOST:PORT"`
	TestPace float64 `help:"Run match clocks this many times faster. Marks a new database, for good, as one for tests." hidden:""`
}

type serveCommand struct {
	listening   `embed:""`
	SignIn      app.SignIn  `embed:""`
	Ratings     app.Ratings `embed:""`
	NATSURL     string      `name:"nats-url" help:"Join a cluster through NATS. Needs --database-url." placeholder:"URL"`
	PublicURL   *url.URL    `name:"public-url" help:"The address that players use, if it is a name or a proxy." placeholder:"URL"`
	LAN         bool        `name:"lan" help:"Serve this network only, on every address unless --addr names one, and show a QR code."`
	MetricsAddr string      `help:"Serve Prometheus metrics and Go profiles here. Keep it private." placeholder:"HOST:PORT"`
}

func (serveCommand) Help() string {
	return example("serve --lan", "serve --addr :8745 --public-url https://words.example.org")
}

// address is where to listen.
func (s serveCommand) address() string {
	if s.LAN && s.Addr == defaultAddr {
		return lanAddr
	}
	return s.Addr
}

func (s serveCommand) Validate() error {
	if u := s.PublicURL; u != nil && (u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.Trim(u.Path, "/") != "") {
		return errors.New("--public-url must be like https://words.example.org, with no path")
	}
	return nil
}

func (s serveCommand) Run(c *console) error {
	if s.NATSURL != "" && c.DatabaseURL == "" {
		return usageError{errors.New("--nats-url needs --database-url: the nodes of a cluster share one PostgreSQL database")}
	}
	slog.SetDefault(c.logger())
	tuning, stopTuning := context.WithCancel(c.ctx)
	defer stopTuning()
	go tuneCollector(tuning)
	if s.MetricsAddr != "" {
		stop, err := metrics.Serve(s.MetricsAddr)
		if err != nil {
			return fmt.Errorf("%w; choose another address with --metrics-addr", err)
		}
		defer stop()
	}
	listener, err := net.Listen("tcp", s.address())
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	config := app.Config{PublicURL: s.PublicURL, Household: s.LAN, NATSURL: s.NATSURL, SignIn: s.SignIn, Ratings: s.Ratings}
	return s.serve(c, listener, config, func(string) {})
}

// serve runs the app on the listener until it is interrupted, calling ready once it can answer.
func (l listening) serve(c *console, listener net.Listener, config app.Config, ready func(url string)) error {
	defer listener.Close()
	if l.TestPace < 0 || math.IsNaN(l.TestPace) || math.IsInf(l.TestPace, 0) {
		return usageError{errors.New("--test-pace must be a positive number")}
	}
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	config.DataDir, config.DatabaseURL, config.TestPace = c.DataDir, c.DatabaseURL, l.TestPace
	wordhall, err := app.New(ctx, config)
	if err != nil {
		return err
	}
	address := running{URL: "http://" + listener.Addr().String()}
	bound := listener.Addr().(*net.TCPAddr)
	if bound.IP.IsUnspecified() {
		address.URL = fmt.Sprint("http://localhost:", bound.Port)
	}
	if config.Household {
		address.LAN = new(household.Addresses(bound.AddrPort()))
	}
	_ = c.print(address)
	go ready(address.URL)
	return wordhall.Serve(ctx, listener)
}

type running struct {
	URL string `json:"url"`
	// LAN is nil unless a household is being served.
	LAN *[]string `json:"lan,omitempty"`
}

func (r running) human(c *console) string {
	here := "Wordhall is at " + c.paint(gold, r.URL)
	switch {
	case r.LAN == nil:
		return here
	case len(*r.LAN) == 0:
		return here + "\nThis computer is on no private network, so no other device can join."
	}
	return here + "\nOther devices can open " + c.paint(gold, strings.Join(*r.LAN, " or ")) + "\n" + c.qrCode((*r.LAN)[0])
}
