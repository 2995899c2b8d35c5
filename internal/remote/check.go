package remote

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/reason"
)

// Check asks what is at the client's address, without sending the token. It gives a reason that starts
// with "remote." unless that is a Wordhall server which is neither too old nor too new for this program.
func (c Client) Check(ctx context.Context) (api.Server, error) {
	response, err := c.As("").send(ctx, http.MethodGet, "/server", nil)
	if err != nil {
		return api.Server{}, err
	}
	defer response.Body.Close()
	text, err := read(response)

	var server api.Server
	switch location, elsewhere := response.Location(); {
	case elsewhere == nil && location.Path == prefix+"/server":
		err = reason.New("remote.moved", "address", c.URL, "location", location.Scheme+"://"+location.Host)
	case response.StatusCode == http.StatusMisdirectedRequest:
		err = reason.New("remote.host", "address", c.URL)
	case response.StatusCode >= http.StatusInternalServerError, response.StatusCode == http.StatusOK && errors.Is(err, ErrUnreachable):
		// What is there cannot be told until it is working again.
	case json.Unmarshal(text, &server) != nil || server.Program != api.Program:
		err = reason.New("remote.not-wordhall", "address", c.URL)
	case server.Revision < api.Revision:
		err = reason.New("remote.too-old", "version", server.Version)
	case server.OldestRevision > api.Revision:
		err = reason.New("remote.too-new", "version", server.Version)
	}
	return server, err
}
