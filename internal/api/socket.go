// Package api holds the types that travel between Wordhall and its clients.
// A field may be added to them, but never changed or removed.
package api

// MaxMessage is the size in bytes of the largest socket message that a client may send.
const MaxMessage = 4 << 10
