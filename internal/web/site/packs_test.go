package site_test

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
)

const club = "# name: Club\n# licence: required\nword,definition\nzzyzx,A place.\n"

// upload sends each field's text as a file.
func upload(b *apptest.Browser, files map[string]string) apptest.Page {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for field, text := range files {
		part, _ := form.CreateFormFile(field, field+".txt")
		_, _ = io.WriteString(part, text)
	}
	_ = form.Close()
	return b.Do(b.Request(http.MethodPost, "/settings/packs", form.FormDataContentType(), &body))
}

func TestTheOwnerOfALocalAppAddsAndRemovesPacks(t *testing.T) {
	b := apptest.Start(t, app.Config{Local: true}).Browser()
	for _, c := range []struct {
		files  map[string]string
		status int
		text   string
	}{
		{nil, http.StatusUnprocessableEntity, "Choose a word list"},
		{map[string]string{"pack": club}, http.StatusUnprocessableEntity, "needs a licence file"},
		{map[string]string{"pack": club + strings.Repeat("tea,A drink.\n", 9000), "licence": "Members only."}, http.StatusOK, `value="Club" checked`},
	} {
		if page := upload(b, c.files); page.Status != c.status || !strings.Contains(page.Body, c.text) {
			t.Errorf("got %d, want %d and %q", page.Status, c.status, c.text)
		}
	}
	var meaning api.Meaning
	if b.Call(http.MethodGet, "/api/v1/words/ZZYZX?pack=Club", nil, &meaning); meaning.Definition != "A place." {
		t.Errorf("the pack's word means %q", meaning.Definition)
	}
	b.Post("/settings", url.Values{"name": {"Ada"}})
	b.Post("/arena", nil)
	b.Post("/settings", url.Values{"pack": {""}})
	b.Post("/arena", nil)
	if asked := b.Get("/settings/packs/remove?name=club").Body; !strings.Contains(asked, "1 unfinished match uses it") || !strings.Contains(asked, "Ada, round 1") {
		t.Errorf("the question is %s", asked)
	}
	if page := b.Post("/settings/packs/remove", url.Values{"name": {"Club"}}); page.Path != "/settings" || strings.Contains(page.Body, `value="Club"`) {
		t.Errorf("removing it led to %d %s", page.Status, page.Path)
	}
}

func TestAnUploadRedirectsAndItsNewsIsToldOnce(t *testing.T) {
	b := apptest.Start(t, app.Config{Local: true}).Browser()
	if page := upload(b, map[string]string{"pack": "tea\n"}); page.Path != "/settings" || !strings.Contains(page.Body, "is added") {
		t.Errorf("it led to %d %s", page.Status, page.Path)
	}
	if strings.Contains(b.Get("/settings").Body, "is added") {
		t.Error("a reload tells it again")
	}
}

func TestNobodyChangesPacksOnAServer(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	for _, page := range []apptest.Page{upload(b, map[string]string{"pack": "tea\n"}), b.Post("/settings/packs/remove", nil)} {
		if page.Status != http.StatusForbidden {
			t.Errorf("%s gives %d", page.Path, page.Status)
		}
	}
	if strings.Contains(b.Get("/settings").Body, "/settings/packs") {
		t.Error("Settings offers to add a pack")
	}
}

func TestAnUploadFromAnotherMachineIsRefusedUnread(t *testing.T) {
	wordhall, err := app.New(t.Context(), app.Config{DataDir: t.TempDir(), Local: true})
	if err != nil {
		t.Fatal(err)
	}
	defer wordhall.Close()
	body, answer := strings.NewReader("pack=tea"), httptest.NewRecorder()
	request := httptest.NewRequest(http.MethodPost, "http://localhost/settings/packs", body) // not from loopback
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if wordhall.ServeHTTP(answer, request); answer.Code != http.StatusForbidden || body.Len() == 0 {
		t.Errorf("got %d, with %d bytes unread", answer.Code, body.Len())
	}
}
