package cli

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/pkg/browser"

	"github.com/wordhall/wordhall/internal/app"
)

type openCommand struct {
	listening `embed:""`
	NoBrowser bool       `help:"Print the address without opening the browser."`
	HostIP    netip.Addr `name:"host-ip" help:"The one address that “Host on this network” listens on (default: all)." placeholder:"IP"`
}

func (openCommand) Help() string { return example("--data-dir ./my-games") }

// Run starts the app. If its usual port is taken by Wordhall itself it opens
// that one, and if by anything else it takes a free port.
func (o openCommand) Run(c *console) error {
	listener, err := net.Listen("tcp", o.Addr)
	if err != nil && o.Addr == defaultAddr {
		if address := "http://" + o.Addr; c.DataDir == app.DefaultDataDir() && isWordhall(address) {
			defer o.browse(c, address)
			return c.print(running{URL: address})
		}
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return err
	}
	return o.serve(c, listener, app.Config{Local: true, HostIP: o.HostIP}, func(address string) { o.browse(c, address) })
}

func (o openCommand) browse(c *console, address string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if !o.NoBrowser && browser.OpenURL(address) != nil {
		fmt.Fprintln(c.errs, "No browser could be opened. Open that address yourself.")
	}
}

func isWordhall(address string) bool {
	response, err := (&http.Client{Timeout: time.Second}).Get(address + "/healthz")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.Header.Get("Server") == "wordhall"
}
