package remote

import (
	"errors"
	"net/http"
	"net/http/httputil"
	"net/url"
	"path"
	"strings"
)

// PassSeat joins a browser's socket to the server's of the same name, a seat's or a watcher's, byte for byte,
// so that the server's pings time the whole way.
// Only the handshake's own headers cross in either direction: no cookie does, and no page of the server's.
func (c Client) PassSeat(w http.ResponseWriter, r *http.Request, match string) {
	refuse := func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	seat, err := url.Parse(c.URL + prefix + "/matches/" + segment(match) + "/" + path.Base(r.URL.Path))
	if err != nil {
		refuse(w, r, err)
		return
	}
	proxy := httputil.ReverseProxy{
		Transport: c.Transport, ErrorHandler: refuse,
		Rewrite: func(p *httputil.ProxyRequest) {
			p.Out.URL, p.Out.Host, p.Out.Header = seat, "", handshake(p.Out.Header, c.header())
		},
		ModifyResponse: func(response *http.Response) error {
			if response.StatusCode != http.StatusSwitchingProtocols {
				return errors.New(response.Status)
			}
			response.Header = handshake(response.Header, http.Header{})
			return nil
		},
	}
	proxy.ServeHTTP(w, r)
}

func handshake(from, into http.Header) http.Header {
	for name, values := range from {
		if name == "Connection" || name == "Upgrade" || strings.HasPrefix(name, "Sec-Websocket-") {
			into[name] = values
		}
	}
	return into
}
