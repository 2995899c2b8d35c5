package openapi

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

func describe(routes []page.Route, raw RawFields) *huma.OpenAPI {
	sent, taken := newSchemas(""), newSchemas("Input")
	doc := &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info: &huma.Info{
			Title: "Wordhall", Version: strconv.Itoa(api.Revision), License: &huma.License{Name: "MIT", Identifier: "MIT"},
			Description: "Versioning, errors and the socket protocols are explained in Wordhall's manual. " +
				"A client must ignore the fields that it does not know.",
		},
		Servers:  []*huma.Server{{URL: page.APIPrefix}},
		Security: []map[string][]string{{"bearer": {}}, {"cookie": {}}, {}},
		Components: &huma.Components{
			Schemas: sent.Registry,
			SecuritySchemes: map[string]*huma.SecurityScheme{
				"bearer": {Type: "http", Scheme: "bearer"},
				"cookie": {Type: "apiKey", In: "cookie", Name: page.SessionCookie},
			},
			Responses: map[string]*huma.Response{
				"Failure": {Description: "A refusal or a fault, with its reason", Content: asJSON(sent.like(api.Failure{}))},
			},
		},
	}
	areas := map[string]bool{}
	for _, route := range routes {
		areas[route.Area] = true
		doc.AddOperation(operation(route, sent, taken))
	}
	for _, area := range slices.Sorted(maps.Keys(areas)) {
		doc.Tags = append(doc.Tags, &huma.Tag{Name: area})
	}
	for _, s := range []schemas{sent, taken} {
		s.explain(raw)
		s.loosen()
	}
	for _, schema := range taken.Map() {
		schema.Required = nil // what a request leaves out has a default, or is refused with a reason
	}
	maps.Copy(sent.Map(), taken.Map())
	return doc
}

func operation(r page.Route, sent, taken schemas) *huma.Operation {
	op := &huma.Operation{
		OperationID: r.ID, Method: r.Method, Path: r.Path, Summary: r.Summary, Tags: []string{r.Area},
		Responses: map[string]*huma.Response{"default": {Ref: "#/components/responses/Failure"}},
	}
	text := &huma.Schema{Type: huma.TypeString}
	for segment := range strings.SplitSeq(r.Path, "/") {
		if name := strings.Trim(segment, "{}"); name != segment {
			op.Parameters = append(op.Parameters, &huma.Param{Name: name, In: "path", Required: true, Schema: text})
		}
	}
	for _, p := range r.Query {
		op.Parameters = append(op.Parameters, &huma.Param{Name: p.Name, In: "query", Required: p.Required, Description: p.Description, Schema: text})
	}
	if r.Takes != nil {
		op.RequestBody = &huma.RequestBody{
			Required: !r.BodyOptional, Content: asJSON(taken.of(r.Takes)), Extensions: map[string]any{"x-max-bytes": page.MaxBody},
		}
	}
	switch {
	case r.Socket != nil:
		messages := map[string]any{"x-server-message": sent.like(r.Socket.Server)}
		if r.Socket.Client != nil {
			messages["x-client-message"] = taken.like(r.Socket.Client)
		}
		op.Responses["101"] = &huma.Response{Description: "A WebSocket of JSON text messages", Extensions: messages}
	case r.Lines != nil:
		op.Responses["200"] = &huma.Response{Description: "JSON Lines", Content: map[string]*huma.MediaType{
			"application/jsonl": {Schema: text, Extensions: map[string]any{"x-first-line": sent.like(r.Lines.First), "x-other-lines": sent.like(r.Lines.Rest)}},
		}}
	default:
		op.Responses["200"] = &huma.Response{Description: "Done", Content: asJSON(sent.of(r.Gives))}
	}
	return op
}

func asJSON(schema *huma.Schema) map[string]*huma.MediaType {
	return map[string]*huma.MediaType{"application/json": {Schema: schema}}
}
