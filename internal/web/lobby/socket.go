package lobby

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

// socket sends the visitor's updates.
func (l Pages) socket(v *page.Visit) error {
	lobby, player, attention := l.Lobby(v), v.Player.ID, attentionOf(v)
	return v.Socket(func(socket *page.Conn) func() {
		return func() { watch(lobby, player, attention, socket) }
	})
}

func watch(lobby Lobby, player string, attention api.Attention, socket *page.Conn) {
	open, closed := context.WithCancel(context.Background())
	go func() {
		defer closed()
		socket.Listen(func([]byte) { socket.Refuse("the lobby's socket takes no messages") })
	}()

	// Whatever ends the watch, the client's remedy is to connect again.
	_ = lobby.Watch(open, player, attention, func(update api.LobbyUpdate) error {
		err := socket.Send(func(message *bytes.Buffer) { _ = json.NewEncoder(message).Encode(update) }) // it is plain data
		if err != nil || update.Type != api.Beat {
			return err
		}
		return socket.Ping()
	})
}

func attentionOf(v *page.Visit) api.Attention {
	for _, attention := range []api.Attention{api.AtBoard, api.Elsewhere} {
		if v.R.Form.Has(string(attention)) {
			return attention
		}
	}
	return api.InLobby
}
