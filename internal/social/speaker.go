package social

import "context"

// Speaker is a player who talks to a crowd. Estranged are those who must not hear them.
type Speaker struct {
	Name      string
	Estranged []string
}

// Speaker looks a player up, or says why they may not speak.
func (s *People) Speaker(ctx context.Context, player string) (Speaker, error) {
	e, err := s.Entrant(ctx, player)
	if err == nil {
		err = e.Refusal()
	}
	if err != nil {
		return Speaker{}, err
	}
	estranged, err := s.store.Estranged(ctx, player)
	return Speaker{e.Name, estranged}, err
}
