package lobby

import (
	"context"
	"time"

	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

// patience is how long a client may take over a pong or a read before it counts as gone.
const patience = 5 * time.Second

// socket sends the visitor's updates.
func (l Pages) socket(v *page.Visit) error {
	lobby, player, attention := l.Lobby(v), v.Player.ID, attentionOf(v)
	return v.Socket(func(socket page.Conn) func() {
		return func() { watch(lobby, player, attention, socket) }
	})
}

func watch(lobby Lobby, player string, attention api.Attention, socket page.Conn) {
	open := socket.CloseRead(context.Background())

	// Whatever ends the watch, the client's remedy is to connect again.
	_ = lobby.Watch(open, player, attention, func(update api.LobbyUpdate) error {
		ctx, cancel := context.WithTimeout(open, patience)
		defer cancel()
		if err := wsjson.Write(ctx, socket.Conn, update); err != nil || update.Type != api.Beat {
			return err
		}
		return socket.Ping(ctx)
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
