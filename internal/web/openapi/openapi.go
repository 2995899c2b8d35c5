// Package openapi serves what a client needs to know of the JSON API: its revision, and a description made from the router's routes.
package openapi

import (
	"encoding/json"
	"sync"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

// RawFields gives, by a field's JSON name, a value of the type that the field holds where Go has only a [json.RawMessage].
type RawFields map[string]any

// Routes adds the addresses, for a program of the given version. Nothing is described until a client first asks.
func Routes(rt *page.Router, version string, raw RawFields) {
	routes := rt.API("Server")
	page.Answer(routes, "GET /server", "getServer", "The program's version and the revisions that it serves", func(*page.Visit) (api.Server, error) {
		return api.Server{Program: api.Program, Version: version, Revision: api.Revision, OldestRevision: api.OldestRevision}, nil
	})
	description := sync.OnceValues(func() ([]byte, error) {
		text, err := json.MarshalIndent(describe(rt.Routes(), raw), "", "  ")
		return append(text, '\n'), err
	})
	page.Stream(routes, "GET /openapi.json", "getDescription", "This description", page.None{}, func(v *page.Visit) error {
		text, err := description()
		if err == nil {
			v.W.Header().Set("Content-Type", "application/json")
			_, _ = v.W.Write(text) // fails only if the visitor has gone
		}
		return err
	})
}
