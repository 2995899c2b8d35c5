// Command play plays all three games at the Wordhall whose address it is given, to show
// that a packaged program is whole. It prints the path of the match that it played.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"regexp"
	"time"
)

// player is one browser's worth of cookies. Anything that goes wrong for it ends the program.
type player struct {
	ctx    context.Context
	client *http.Client
	site   string
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: play URL")
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	defer cancel()
	p := &player{ctx: ctx, client: &http.Client{Jar: must(cookiejar.New(nil))}}
	home, _ := p.request(http.MethodGet, os.Args[1], "", nil)
	p.site = "http://" + home.Host
	today := time.Now().Format(time.DateOnly)
	p.fives(today)
	p.cryptic(today)
	fmt.Println(p.arena())
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// request returns where it ended up, after any redirects, and what was there.
func (p *player) request(method, path, contentType string, body []byte) (*url.URL, []byte) {
	request := must(http.NewRequestWithContext(p.ctx, method, p.site+path, bytes.NewReader(body)))
	request.Header.Set("Content-Type", contentType)
	response, err := p.client.Do(request)
	check(err)
	text := must(io.ReadAll(response.Body))
	check(response.Body.Close())
	if response.StatusCode != http.StatusOK {
		log.Fatalf("%s %s: %s: %s", method, path, response.Status, text)
	}
	return response.Request.URL, text
}

func (p *player) call(method, path string, body, into any) {
	_, text := p.request(method, path, "application/json", must(json.Marshal(body)))
	check(json.Unmarshal(text, into))
}

var staticFile = regexp.MustCompile(`"(/static/[^"#]+)`)

// open loads a page, and every script, style sheet and picture that it names.
func (p *player) open(path string) {
	_, page := p.request(http.MethodGet, path, "", nil)
	for _, found := range staticFile.FindAllSubmatch(page, -1) {
		p.request(http.MethodGet, string(found[1]), "", nil)
	}
}
