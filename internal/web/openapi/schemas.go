package openapi

import (
	"encoding/json"
	"maps"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

const schemaPath = "#/components/schemas/"

// schemas turns Go types into named schemas.
type schemas struct{ huma.Registry }

func newSchemas(suffix string) schemas {
	return schemas{huma.NewMapRegistry(schemaPath, func(t reflect.Type, hint string) string { return schemaName(t, hint) + suffix })}
}

func (s schemas) of(t reflect.Type) *huma.Schema {
	if t == reflect.TypeFor[struct{}]() {
		return &huma.Schema{Type: huma.TypeObject}
	}
	return s.Schema(t, true, "")
}

func (s schemas) like(value any) *huma.Schema { return s.of(reflect.TypeOf(value)) }

// explain gives each field of raw JSON the schema of what it holds.
func (s schemas) explain(raw RawFields) {
	for name, schema := range maps.Clone(s.Map()) {
		for _, field := range reflect.VisibleFields(s.TypeFromRef(schemaPath + name)) {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if value, known := raw[key]; known && field.Type == reflect.TypeFor[json.RawMessage]() {
				schema.Properties[key] = s.like(value)
			}
		}
	}
}

// loosen allows what the registry forbids: the fields of later releases, and null for a nil pointer or map.
func (s schemas) loosen() {
	for name, schema := range s.Map() {
		schema.AdditionalProperties = nil
		for _, field := range reflect.VisibleFields(s.TypeFromRef(schemaPath + name)) {
			key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
			switch property, t := schema.Properties[key], field.Type; {
			case property == nil:
			case property.Items != nil && t.Elem().Kind() == reflect.Pointer:
				property.Items = orNull(property.Items)
			case options == "" && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Map):
				schema.Properties[key] = orNull(property)
			}
		}
	}
}

func orNull(schema *huma.Schema) *huma.Schema {
	return &huma.Schema{AnyOf: []*huma.Schema{schema, {Type: "null"}}}
}
