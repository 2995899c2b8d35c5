// Package apptest runs a real Wordhall for a test, and visits it as a browser would.
// Anything that stops a request from being answered fails the test.
package apptest

import (
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// Site is a running app.
type Site struct {
	URL         string
	DataDir     string
	DatabaseURL string
	// Stop closes the app before the test ends, so that another can start on its data folder.
	Stop func()

	t testing.TB
}

// databases holds the PostgreSQL database, if any, that goes with each temporary data folder, for a restart to find.
var databases sync.Map

// Start serves an app on loopback until the test ends. A config with no DataDir gets a temporary one.
func Start(t testing.TB, config app.Config) *Site {
	t.Helper()
	if config.DataDir == "" {
		config.DataDir = t.TempDir()
		if config.DatabaseURL == "" {
			databases.Store(config.DataDir, storetest.Prepare(t, config.DataDir))
		}
	}
	if url, ok := databases.Load(config.DataDir); ok && config.DatabaseURL == "" {
		config.DatabaseURL = url.(string)
	}
	wordhall, err := app.New(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(wordhall)
	stop := sync.OnceFunc(func() {
		server.Close()
		if err := wordhall.Close(); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return &Site{URL: server.URL, DataDir: config.DataDir, DatabaseURL: config.DatabaseURL, Stop: stop, t: t}
}
