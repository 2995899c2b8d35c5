package app

import (
	"context"
	"log/slog"
	"net/http"

	crashweb "github.com/wordhall/wordhall/internal/web/crash"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a *App) crashes(ctx context.Context, config Config, router *page.Router) error {
	reporter := a.reporter
	if err := reporter.Watch(ctx); err != nil {
		slog.Warn("a fatal error will leave no crash report", "error", err)
	}
	router.Panicked = func(r *http.Request, detail string) {
		reporter.Panicked(r.Pattern, page.MatchOf(r), detail)
	}
	server := config.ChosenServer
	if server == nil {
		server = func() string { return "" }
	}
	crashweb.New(reporter, server).Routes(router)
	return nil
}
