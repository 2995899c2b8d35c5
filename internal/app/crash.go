package app

import (
	"context"
	"log/slog"

	crashweb "github.com/wordhall/wordhall/internal/web/crash"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a *App) crashes(ctx context.Context, config Config, router *page.Router) {
	reporter := a.reporter
	if err := reporter.Watch(ctx); err != nil {
		slog.Warn("a fatal error will leave no crash report", "error", err)
	}
	router.Panicked = reporter.Panicked
	server := config.ChosenServer
	if server == nil {
		server = func() string { return "" }
	}
	crashweb.New(reporter, server).Routes(router)
}
