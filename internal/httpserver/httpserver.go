// Package httpserver holds the time limits that every one of the program's listeners keeps.
package httpserver

import (
	"net/http"
	"time"
)

// A client has RequestTime to send a whole request, or UploadTime if it holds a file.
const (
	RequestTime = 30 * time.Second
	UploadTime  = 10 * time.Minute
)

// New returns a server that drops a client who stalls. The limit ends with
// the request's body, so a socket or a long download goes on as long as it needs.
func New(handler http.Handler) *http.Server {
	return &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: RequestTime, IdleTimeout: 2 * time.Minute}
}

// AllowUpload gives the rest of a request's body [UploadTime].
func AllowUpload(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(UploadTime)) // a writer with no deadline has none to move
}
