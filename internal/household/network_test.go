package household

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestOnlyThePrivateNetworkIsServed(t *testing.T) {
	site := Only(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	for peer, want := range map[string]int{
		"192.168.1.20:50000": http.StatusOK, "10.0.0.7:50000": http.StatusOK, "127.0.0.1:50000": http.StatusOK, "[fd00::7]:50000": http.StatusOK,
		"203.0.113.9:50000": http.StatusForbidden, "[2001:db8::9]:50000": http.StatusForbidden, "": http.StatusForbidden,
	} {
		request, response := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.RemoteAddr = peer
		if site.ServeHTTP(response, request); response.Code != want {
			t.Errorf("%q: got %d, want %d", peer, response.Code, want)
		}
	}
}
