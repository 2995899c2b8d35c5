package site_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
)

func TestARefusedNameHoldsBackNoOtherSetting(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	b.Post("/settings", url.Values{"name": {"Zoë"}})
	if got := b.Post("/settings", url.Values{"name": {strings.Repeat("x", 25)}, "theme": {"dark"}}); got.Status != http.StatusUnprocessableEntity {
		t.Errorf("a long name gives %d", got.Status)
	}
	if !strings.Contains(b.Get("/").Body, `data-theme="dark"`) {
		t.Error("the theme was not saved")
	}
}
