package app

import (
	"context"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/openapi"
	"github.com/wordhall/wordhall/internal/web/page"
)

func describeAPI(_ context.Context, _ Config, router *page.Router) error {
	openapi.Routes(router, Version(), openapi.RawFields{"options": match.Rules{}, "view": match.View{}})
	return nil
}
