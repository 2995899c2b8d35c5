package api

import "github.com/wordhall/wordhall/internal/account"

// ProfileEdit changes one's own profile, and is answered with that profile. What it leaves out stays as it was.
type ProfileEdit struct {
	Bio     string          `json:"bio"`
	Region  string          `json:"region"`
	Privacy account.Privacy `json:"privacy"`
}
