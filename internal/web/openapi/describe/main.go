// Command describe writes the OpenAPI description from the table of operations and their Go types.
// It runs ahead of time because its library would slow the program's start.
package main

import (
	"encoding/json"
	"log"
	"maps"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/wordhall/wordhall/internal/api"
)

const prefix = "/api/v1"

var wildcard = regexp.MustCompile(`\{(\w+)\}`)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: describe FILE")
	}
	text, err := describe()
	if err == nil {
		err = os.WriteFile(os.Args[1], text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func describe() ([]byte, error) {
	sent, taken := newSchemas(""), newSchemas("Input")
	doc := &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info: &huma.Info{
			Title: "Wordhall", Version: strconv.Itoa(api.Revision), License: &huma.License{Name: "MIT", Identifier: "MIT"},
			Description: "Versioning, errors and both socket protocols are explained in docs/api.md. " +
				"A client must ignore the fields that it does not know.",
		},
		Servers:  []*huma.Server{{URL: prefix}},
		Security: []map[string][]string{{"bearer": {}}, {"cookie": {}}, {}},
		Components: &huma.Components{
			Schemas: sent,
			SecuritySchemes: map[string]*huma.SecurityScheme{
				"bearer": {Type: "http", Scheme: "bearer"},
				"cookie": {Type: "apiKey", In: "cookie", Name: "wordhall"},
			},
			Responses: map[string]*huma.Response{
				"Failure": {Description: "A refusal or a fault, with its reason", Content: asJSON(sent.of(api.Failure{}))},
			},
		},
	}
	for _, area := range areas {
		doc.Tags = append(doc.Tags, &huma.Tag{Name: area.name})
		for _, o := range area.operations {
			doc.AddOperation(o.describe(area.name, sent, taken))
		}
	}
	sent.loosen()
	taken.loosen()
	for _, schema := range taken.Map() {
		schema.Required = nil // what a request leaves out has a default, or is refused with a reason
	}
	maps.Copy(sent.Map(), taken.Map())
	doc.Components.Schemas = sent.Registry
	text, err := json.MarshalIndent(doc, "", "  ")
	return append(text, '\n'), err
}

func (o operation) describe(tag string, sent, taken schemas) *huma.Operation {
	method, path, _ := strings.Cut(o.route, " ")
	path, query, _ := strings.Cut(path, "?")
	op := &huma.Operation{
		OperationID: o.id, Method: method, Path: path, Summary: o.summary, Tags: []string{tag},
		Responses: map[string]*huma.Response{"default": {Ref: "#/components/responses/Failure"}},
	}
	text := &huma.Schema{Type: huma.TypeString}
	for _, name := range wildcard.FindAllStringSubmatch(path, -1) {
		op.Parameters = append(op.Parameters, &huma.Param{Name: name[1], In: "path", Required: true, Schema: text})
	}
	for name := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		name, required := strings.CutSuffix(name, "!")
		op.Parameters = append(op.Parameters, &huma.Param{Name: name, In: "query", Required: required, Description: queries[name], Schema: text})
	}
	if o.in != nil {
		op.RequestBody = &huma.RequestBody{Required: true, Content: asJSON(taken.of(o.in))}
	}
	switch out := o.out.(type) {
	case socket:
		messages := map[string]any{"x-server-message": sent.of(out.update)}
		if out.request != nil {
			messages["x-client-message"] = taken.of(out.request)
		}
		op.Responses["101"] = &huma.Response{Description: "A WebSocket of JSON text messages", Extensions: messages}
	case lines:
		op.Responses["200"] = &huma.Response{Description: "JSON Lines", Content: map[string]*huma.MediaType{
			"application/jsonl": {Schema: text, Extensions: map[string]any{"x-first-line": sent.of(out.first), "x-other-lines": sent.of(out.rest)}},
		}}
	default:
		op.Responses["200"] = &huma.Response{Description: "Done", Content: asJSON(sent.of(out))}
	}
	return op
}

func asJSON(schema *huma.Schema) map[string]*huma.MediaType {
	return map[string]*huma.MediaType{"application/json": {Schema: schema}}
}
