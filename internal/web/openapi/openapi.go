// Package openapi serves what a client needs to know of the JSON API: its revision and its description.
package openapi

import (
	_ "embed"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

//go:generate go run ./describe openapi.json
//go:embed openapi.json
var description []byte

// Routes adds the addresses, for a program of the given version.
func Routes(rt *page.Router, version string) {
	rt.Handle("GET /api/v1/server", func(v *page.Visit) error {
		return v.JSON(api.Server{Program: api.Program, Version: version, Revision: api.Revision, OldestRevision: api.OldestRevision})
	})
	rt.Handle("GET /api/v1/openapi.json", func(v *page.Visit) error {
		v.W.Header().Set("Content-Type", "application/json")
		_, _ = v.W.Write(description) // fails only if the visitor has gone
		return nil
	})
}
