package account

import (
	"log/slog"
	"strings"
	"testing"
)

type namedProvider struct{ Provider }

func (namedProvider) Name() string { return "Club ID" }

func TestAProvidersErrorIsLoggedWithItsCause(t *testing.T) {
	var log strings.Builder
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	back := Return{Ticket: "t", State: handshake("t", "").State, Error: "invalid_scope", ErrorDescription: "email is not allowed"}
	_, err := Service{Provider: namedProvider{}}.EnterByProvider(t.Context(), Caller{}, back, "")
	if err == nil || !strings.Contains(log.String(), back.Error) || !strings.Contains(log.String(), back.ErrorDescription) {
		t.Errorf("got %v, and logged %s", err, &log)
	}
}
