package upgrade

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"
)

func expect(t *testing.T, what string, then, now any) {
	t.Helper()
	if d := difference(then, now); d != "" {
		t.Errorf("%s: %s", what, d)
	}
}

// difference names a place where decoded JSON has changed, or is empty. An object may gain fields.
func difference(then, now any) string {
	switch then := then.(type) {
	case map[string]any:
		fields, ok := now.(map[string]any)
		if !ok {
			break
		}
		for name, value := range then {
			if d := difference(value, fields[name]); d != "" {
				return "." + name + d
			}
		}
		return ""
	case []any:
		items, ok := now.([]any)
		if !ok || len(items) != len(then) {
			break
		}
		for i := range then {
			if d := difference(then[i], items[i]); d != "" {
				return fmt.Sprintf("[%d]%s", i, d)
			}
		}
		return ""
	default:
		if then == now {
			return ""
		}
	}
	return fmt.Sprintf(" is %v, and was %v", now, then)
}

func TestOnlyANewFieldIsNoDifference(t *testing.T) {
	then := decode[any](t, `{"a": [{"b": 1}]}`)
	for now, same := range map[string]bool{
		`{"a": [{"b": 1, "c": 2}], "d": 3}`: true,
		`{"a": [{"b": 2}]}`:                 false,
		`{"a": [{"b": [1]}]}`:               false,
		`{"a": [{}]}`:                       false,
		`{"a": [{"b": 1}, {"b": 1}]}`:       false,
		`[]`:                                false,
	} {
		if d := difference(then, decode[any](t, now)); (d == "") != same {
			t.Errorf("%s gives %q", now, d)
		}
	}
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return value
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return string(content)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
