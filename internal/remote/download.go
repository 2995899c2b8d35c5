package remote

import (
	"context"
	"io"
	"net/http"
	"time"
)

const downloadPatience = 10 * time.Minute

// Download streams the player's export as the server writes it, however large. The caller closes it.
func (c Client) Download(ctx context.Context) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.URL+prefix+"/me/export", nil)
	if err != nil {
		return nil, err
	}
	request.Header = c.header()
	client := c.http()
	client.Timeout = downloadPatience
	response, err := client.Do(request)
	if err != nil {
		return nil, unreachable(err)
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	defer response.Body.Close()
	_, err = read(response)
	return nil, err
}
