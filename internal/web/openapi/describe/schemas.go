package main

import (
	"path"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

const schemaPath = "#/components/schemas/"

// schemas turns Go types into named schemas.
type schemas struct{ huma.Registry }

// newSchemas names a type for its package too, since several have a View or a Result.
func newSchemas(suffix string) schemas {
	return schemas{huma.NewMapRegistry(schemaPath, func(t reflect.Type, hint string) string {
		for t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		name, home := huma.DefaultSchemaNamer(t, hint), path.Base(t.PkgPath())
		if t.PkgPath() != "" && home != "api" && !strings.EqualFold(home, name) {
			name = strings.ToUpper(home[:1]) + home[1:] + name
		}
		return name + suffix
	})}
}

func (s schemas) of(value any) *huma.Schema {
	if _, anything := value.(object); anything {
		return &huma.Schema{Type: huma.TypeObject}
	}
	return s.Schema(reflect.TypeOf(value), true, "")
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
