package assets

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
)

func get(address, encoding string) *httptest.ResponseRecorder {
	mux, answer, request := http.NewServeMux(), httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, address, nil)
	Routes(mux)
	request.Header.Set("Accept-Encoding", encoding)
	mux.ServeHTTP(answer, request)
	return answer
}

func TestEveryAssetIsMinifiedCompressedAndKeptForGood(t *testing.T) {
	all, _ := catalogue()
	for name := range all {
		plain, zipped := get(Path(name), ""), get(Path(name), "gzip")
		if path.Ext(name) != ".svg" && plain.Body.Len() >= len(source(name)) {
			t.Errorf("%s was not minified, so it may not parse", name)
		}
		header := zipped.Header()
		if header.Get("Content-Encoding") != "gzip" || !strings.Contains(header.Get("Cache-Control"), "immutable") || mediaTypes[path.Ext(name)] == "" {
			t.Fatalf("%s has headers %v", name, header)
		}
		reader, err := gzip.NewReader(zipped.Body)
		if err != nil {
			t.Fatal(err)
		}
		if unzipped, _ := io.ReadAll(reader); !bytes.Equal(unzipped, plain.Body.Bytes()) {
			t.Errorf("%s differs when compressed", name)
		}
	}
}

func TestTheBestEncodingOnOfferIsSent(t *testing.T) {
	address := Path("css/base.css")
	for offer, want := range map[string]string{"gzip, deflate, br, zstd": "br", "gzip, deflate": "gzip", "gzip, br; q=0": "gzip", "identity": "", "": ""} {
		if header := get(address, offer).Header(); header.Get("Content-Encoding") != want || header.Get("Vary") != "Accept-Encoding" {
			t.Errorf("%q is answered with %v", offer, header)
		}
	}
	if text, err := io.ReadAll(brotli.NewReader(get(address, "br").Body)); err != nil || !bytes.Equal(text, Minified("css/base.css")) {
		t.Errorf("it differs when compressed: %v", err)
	}
}

func TestAnotherReleasesAddressIsServedButNotKept(t *testing.T) {
	if old := get("/static/0000000000/css/base.css", ""); old.Code != http.StatusOK || old.Header().Get("Cache-Control") != "" {
		t.Errorf("got %d %v", old.Code, old.Header())
	}
	if missing := get(Path("js/none.js"), ""); missing.Code != http.StatusNotFound {
		t.Errorf("a missing file gives %d", missing.Code)
	}
}

func TestEveryImportResolvesAndIsPreloaded(t *testing.T) {
	// The minified text has no comments, so what it imports is what a browser will ask for.
	imported := regexp.MustCompile(`\b(?:from|import)"([^"]+\.js)"`)
	all, _ := catalogue()
	for name, a := range all {
		text := a.served().Plain
		for _, found := range imported.FindAllSubmatch(text, -1) {
			target := path.Join(path.Dir(name), string(found[1]))
			if _, exists := all[target]; !exists || !slices.Contains(Imports(name), target) {
				t.Errorf("%s imports %s, which is missing or not preloaded", name, target)
			}
		}
	}
	if !slices.Contains(Imports("js/arena/arena-match.js"), "js/arena/server-clock.js") {
		t.Error("an import of an import is not preloaded")
	}
}
