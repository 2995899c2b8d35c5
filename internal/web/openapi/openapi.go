// Package openapi serves what a client needs to know of the JSON API: its revision and its description.
package openapi

import (
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Routes adds the addresses, for a program of the given version.
func Routes(rt *page.Router, version string) {
	rt.Handle("GET /api/v1/server", func(v *page.Visit) error {
		return v.JSON(api.Server{Program: api.Program, Version: version, Revision: api.Revision, OldestRevision: api.OldestRevision})
	})
}
