package app

import (
	"context"
	"log/slog"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/wordhall/wordhall/internal/crash"
	crashweb "github.com/wordhall/wordhall/internal/web/crash"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a *App) crashes(ctx context.Context, config Config, router *page.Router) error {
	reporter := crash.NewReporter(filepath.Join(config.DataDir, "crashes"), Version(), a.store)
	if err := reporter.Watch(ctx); err != nil {
		slog.Warn("a fatal error will leave no crash report", "error", err)
	}
	a.hall.Panicked = func(id, detail string) { reporter.Panicked("", id, detail) }
	router.Panicked = func(r *http.Request, detail string) {
		match := ""
		if strings.Contains(r.Pattern, "/matches/{id}") {
			match = r.PathValue("id")
		}
		reporter.Panicked(r.Pattern, match, detail)
	}
	server := config.ChosenServer
	if server == nil {
		server = func() string { return "" }
	}
	crashweb.New(reporter, server).Routes(router)
	return nil
}
