package play

// Role is the capacity in which someone is at a table.
type Role string

// A Player has a seat. A Watcher looks on, and a Screen is the big one in a room.
const (
	Player  Role = ""
	Watcher Role = "watcher"
	Screen  Role = "screen"
)

// Viewer is whom a view is for. Only a Player has a Seat other than Nobody.
type Viewer struct {
	Role Role
	Seat Seat
}

// Part is some of a view: a value that encodes as a JSON object. A whole view has the members of all its parts.
// A part is sent again only when it has changed, so things that change together belong together.
type Part struct {
	Name  string
	Value any
}
