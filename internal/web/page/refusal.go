package page

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/metrics"
	"github.com/wordhall/wordhall/internal/reason"
)

// ErrMissing says that nothing is at an address.
var ErrMissing = reason.New("page.missing")

var errStalled = reason.New("request.stalled")

// Refusal returns the reason in an error that is the visitor's to put right, or nil.
func Refusal(err error) *reason.Reason {
	if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return reason.New("request.large", "kib", large.Limit>>10)
	}
	why, _ := errors.AsType[*reason.Reason](err)
	return why
}

// survive, when deferred, answers a panic like any other fault.
func (v *Visit) survive() {
	switch fault := recover(); fault {
	case nil:
	case http.ErrAbortHandler:
		panic(fault)
	default:
		v.refuse(v.router.panicked(v.R.Pattern, matchOf(v.R), fault))
	}
}

func (rt *Router) panicked(route, match string, fault any) error {
	err := fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
	if rt.Panicked != nil {
		rt.Panicked(route, match, err.Error())
	}
	return err
}

func logFault(route, match string, err error) {
	metrics.Faults.WithLabelValues("request").Inc()
	slog.Error("a request failed", "route", route, "match", match, "error", err)
}

func (v *Visit) refuse(err error) {
	why, status := Refusal(err), http.StatusUnprocessableEntity
	switch {
	case why == errStalled:
		status = http.StatusRequestTimeout
	case v.R.Context().Err() != nil:
		return
	case why == nil:
		logFault(v.R.Pattern, matchOf(v.R), err)
		why, status = reason.New("server.fault"), http.StatusInternalServerError
	case strings.HasSuffix(why.Code, ".missing"):
		status = http.StatusNotFound
	case why.Code == "request.large":
		status = http.StatusRequestEntityTooLarge
	case strings.HasSuffix(why.Code, ".forbidden"):
		status = http.StatusForbidden
	case strings.HasSuffix(why.Code, ".conflict"):
		status = http.StatusConflict
	case why == ErrNoSession:
		status = http.StatusUnauthorized
		v.W.Header().Set("WWW-Authenticate", "Bearer")
	case strings.HasSuffix(why.Code, ".too-often"):
		status = http.StatusTooManyRequests
	}
	if strings.HasPrefix(v.R.URL.Path, "/api/") || v.R.Header.Get("Accept") == "application/json" {
		v.writeJSON(status, api.Failure{Error: v.Explain(why), Reason: why})
		return
	}
	_ = v.Show(Frame{Title: v.T("refused.title"), Status: status},
		Div(Class("notice-page"),
			Tiles("oops"), H1(Text(v.T("refused.title"))), P(Text(v.Explain(why))),
			A(Class("button primary"), Href("/"), Text(v.T("refused.home"))),
		))
}

// matchOf returns the id of the match that a request is about, or "".
func matchOf(r *http.Request) string {
	if strings.Contains(r.Pattern, "/matches/{id}") {
		return r.PathValue("id")
	}
	return ""
}

// JSON answers with a value.
func (v *Visit) JSON(value any) error {
	v.writeJSON(http.StatusOK, value)
	return nil
}

func (v *Visit) writeJSON(status int, value any) {
	v.begin(status, "application/json")
	_ = json.NewEncoder(v.W).Encode(value) // fails only if the visitor has gone
}
