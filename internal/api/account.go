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

// MailRequest asks for a sign-in link and code.
type MailRequest struct {
	Email string `json:"email"`
}

// MailCode is a mailed code, with the ticket that asking for it gave.
type MailCode struct {
	Ticket string `json:"ticket"`
	Code   string `json:"code"`
}

// MailLink is the last part of a mailed link.
type MailLink struct {
	Token string `json:"token"`
}

// LinkOwner is the address that a link would sign in as.
type LinkOwner struct {
	Email string `json:"email"`
}

// TransferCode is a code made on another device.
type TransferCode struct {
	Code string `json:"code"`
}

// SignOut ends this session, or all of the player's.
type SignOut struct {
	Everywhere bool `json:"everywhere,omitempty"`
}
