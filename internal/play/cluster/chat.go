package cluster

import (
	"context"
	"encoding/json"

	"github.com/nats-io/nats.go"

	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/social"
)

const chatSubject = "wordhall.chat."

// Chat is [live.Hall.Chat], asked of whichever node ran the match.
func (n *Node) Chat(ctx context.Context, id, player string) (quotes []social.Quote, err error) {
	t := n.term.Load()
	if t == nil {
		return nil, errBetweenTerms
	}
	owner, err := t.Claim(ctx, id)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, silence)
	defer cancel()
	question, _ := json.Marshal(live.Ticket{Match: id, Player: player})
	answer, err := n.nats.RequestWithContext(ctx, chatSubject+owner, question)
	if err == nil {
		err = json.Unmarshal(answer.Data, &quotes)
	}
	return quotes, err
}

func (r *relay) quoteChat(raw *nats.Msg) {
	var m live.Ticket
	if json.Unmarshal(raw.Data, &m) == nil {
		quotes, _ := r.hall.Chat(context.Background(), m.Match, m.Player)
		answer, _ := json.Marshal(quotes)
		_ = raw.Respond(answer)
	}
}
