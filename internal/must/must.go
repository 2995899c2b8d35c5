// Package must ends a test whose setting up goes wrong.
package must

import (
	"testing"
	"time"
)

// Have returns a call's value, and panics at its error.
func Have[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Succeed ends the test at an error.
func Succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits for something that happens in its own time. The limit is only there to end a test that has failed.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatalf("still waiting for %s", what)
		}
	}
}
