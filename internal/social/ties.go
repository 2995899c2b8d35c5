package social

// Ties are the friend requests and blocks between a viewer and another player.
type Ties struct{ Asked, AskedBy, Blocked, BlockedBy bool }

// Relation is what a player is to the viewer.
type Relation string

// The relations. The viewer has Asked to be friends, or the player is Asking.
// That the player has blocked the viewer is never told.
const (
	Self     Relation = "self"
	Stranger Relation = "stranger"
	Asked    Relation = "asked"
	Asking   Relation = "asking"
	Friend   Relation = "friend"
	Blocked  Relation = "blocked"
)

func (t Ties) relation() Relation {
	switch {
	case t.Blocked:
		return Blocked
	case t.Asked && t.AskedBy:
		return Friend
	case t.Asked:
		return Asked
	case t.AskedBy:
		return Asking
	}
	return Stranger
}
