package play

import "github.com/wordhall/wordhall/internal/reason"

// MaxHosted is how many open rooms and unfinished tournaments one player may have, together.
const MaxHosted = 3

// ErrHosting refuses one more.
var ErrHosting = reason.New("host.too-many", "max", MaxHosted)
