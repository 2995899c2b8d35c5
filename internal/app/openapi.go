package app

import (
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/openapi"
	"github.com/wordhall/wordhall/internal/web/page"
)

func describeAPI(router *page.Router) {
	openapi.Routes(router, Version(), openapi.RawFields{"options": match.Rules{}, "view": match.View{}})
}
