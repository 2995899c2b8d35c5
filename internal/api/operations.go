package api

// Revision rises whenever something is added to the API that a client may come
// to need. OldestRevision is the earliest whose clients are still served.
const (
	Revision       = 1
	OldestRevision = 1
)

// Program is what a Wordhall server calls itself.
const Program = "wordhall"

// Server says what a client is talking to. It is the one answer that every release gives in the same shape.
type Server struct {
	Program        string `json:"program"`
	Version        string `json:"version"`
	Revision       int    `json:"revision"`
	OldestRevision int    `json:"oldest_revision"`
}
