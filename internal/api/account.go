package api

// Me is a player as they see themselves.
type Me struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Avatar string `json:"avatar"`
	Colour string `json:"colour"`
	Bio    string `json:"bio"`
	Region string `json:"region"`
	// SignedIn is false for a guest.
	SignedIn bool `json:"signed_in"`
}

// NewGuest asks for a guest, who need not have a name.
type NewGuest struct {
	Name string `json:"name,omitempty"`
}

// Session is a player and the token that a client sends, as a bearer token, to act as them.
type Session struct {
	Player Me     `json:"player"`
	Token  string `json:"token"`
}
