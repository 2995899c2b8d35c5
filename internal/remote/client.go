// Package remote is the Go client of a Wordhall server's JSON API and sockets.
//
// A call that the server refuses returns the server's [*reason.Reason]. A call
// that got no answer from Wordhall returns an error that is [ErrUnreachable],
// and may or may not have taken effect. Nothing is retried.
package remote

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/reason"
)

const (
	prefix    = "/api/v1"
	maxAnswer = 64 << 20
	patience  = 15 * time.Second
)

// ErrUnreachable says that Wordhall did not answer. The error that wraps it gives the cause.
var ErrUnreachable = errors.New("the server cannot be reached")

// Client acts for one player at one server. It is a value: copy it freely, and use it from any goroutine.
type Client struct {
	// URL is the server's scheme and host, as [New] gives it.
	URL string
	// Token is the player's, or empty for a visitor.
	Token string
	// Transport carries requests and sockets. Nil means [http.DefaultTransport].
	Transport http.RoundTripper
}

// New returns a visitor's client of the server at an address, which may be that of any of its pages. It sends nothing.
func New(address string) (Client, error) {
	u, err := url.Parse(strings.TrimSpace(address))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil {
		return Client{}, reason.New("remote.address", "address", address)
	}
	return Client{URL: u.Scheme + "://" + strings.ToLower(u.Host)}, nil
}

// As returns a client of the same server for the player whose token that is.
func (c Client) As(token string) Client {
	c.Token = token
	return c
}

// none stands for an answer with nothing in it that a caller needs.
type none struct{}

func get[T any](ctx context.Context, c Client, path string) (T, error) {
	return call[T](ctx, c, http.MethodGet, path, nil)
}

func call[T any](ctx context.Context, c Client, method, path string, body any) (answer T, err error) {
	response, err := c.send(ctx, method, path, body)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	text, err := read(response)
	if err == nil {
		err = unreachable(json.Unmarshal(text, &answer))
	}
	return answer, err
}

func (c Client) send(ctx context.Context, method, path string, body any) (*http.Response, error) {
	var text []byte
	if body != nil {
		var err error
		if text, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.URL+prefix+path, bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	request.Header = c.header()
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := c.http().Do(request)
	return response, unreachable(err)
}

// http follows no redirect, so that a token goes only where it was meant to.
func (c Client) http() *http.Client {
	return &http.Client{
		Transport: cmp.Or(c.Transport, http.DefaultTransport), Timeout: patience,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

func (c Client) header() http.Header {
	header := http.Header{}
	if c.Token != "" {
		header.Set("Authorization", "Bearer "+c.Token)
	}
	return header
}

// read returns the body of a success. A failure with no reason in it came from something in between, such as a proxy.
func read(response *http.Response) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	var failure api.Failure
	switch {
	case err != nil || response.StatusCode == http.StatusOK:
		return text, unreachable(err)
	case json.Unmarshal(text, &failure) == nil && failure.Reason != nil && failure.Reason.Code != "":
		return nil, failure.Reason
	}
	return nil, unreachable(errors.New(response.Status))
}

func unreachable(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrUnreachable, cause)
}

// segment makes one part of a path from any text. A router would fold away one that is empty or only dots.
func segment(text string) string {
	return cmp.Or(strings.ReplaceAll(url.PathEscape(text), ".", "%2E"), "%20")
}
