package store

import (
	"strings"
	"testing"
)

// A script is run whole, so a section marked "Down" would undo the one above it.
func TestMigrationsAreNumberedInTurnAndOnlyGoUp(t *testing.T) {
	for i, name := range scripts() {
		script, err := migrations.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if versionOf(name) != int64(i+1) {
			t.Errorf("%s is number %d", name, i+1)
		}
		if strings.Contains(strings.Replace(string(script), "-- +goose Up", "", 1), "+goose") {
			t.Errorf("%s has an annotation that nothing reads", name)
		}
	}
}
