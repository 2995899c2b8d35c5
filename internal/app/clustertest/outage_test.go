//go:build unix

package clustertest

import (
	"io"
	"net"
	"net/http"
	"sync"
	"testing"

	natsserver "github.com/nats-io/nats-server/v2/server"
	natstest "github.com/nats-io/nats-server/v2/test"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/remote"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func awaitReadiness(t *testing.T, node *apptest.Site, status int) {
	t.Helper()
	must.Eventually(t, "/readyz to give "+http.StatusText(status), func() bool { return node.Browser().Get("/readyz").Status == status })
}

// gate passes on what is written, except while it is locked.
type gate struct {
	*sync.RWMutex
	io.Writer
}

func (g gate) Write(data []byte) (int, error) {
	g.RLock()
	defer g.RUnlock()
	return g.Writer.Write(data)
}

func TestANodeNoticesThatNATSHasGoneSilent(t *testing.T) {
	t.Parallel()
	broker, listener := natstest.RunRandClientPortServer(), must.Have(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { listener.Close(); broker.Shutdown() })
	var silent sync.RWMutex
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far := must.Have(net.Dial("tcp", broker.Addr().String()))
			go func() { _, _ = io.Copy(gate{&silent, far}, near) }()
			go func() { _, _ = io.Copy(gate{&silent, near}, far) }()
		}
	}()
	node := apptest.Start(t, app.Config{DatabaseURL: storetest.SharedPostgres(t).NewDatabase(t), NATSURL: listener.Addr().String()})
	silent.Lock()
	awaitReadiness(t, node, http.StatusServiceUnavailable)
	silent.Unlock()
	awaitReadiness(t, node, http.StatusOK)
}

func TestANodeKeepsTryingWhileNATSRefusesItsCredentials(t *testing.T) {
	t.Parallel()
	options := natstest.DefaultTestOptions
	options.Port = natsserver.RANDOM_PORT
	var broker *natsserver.Server
	serveWith := func(token string) {
		if broker != nil {
			options.Port = broker.Addr().(*net.TCPAddr).Port
			broker.Shutdown()
		}
		options.Authorization = token
		broker = natstest.RunServer(options.Clone())
	}
	serveWith("old")
	t.Cleanup(func() { broker.Shutdown() })
	node := apptest.Start(t, app.Config{DatabaseURL: storetest.SharedPostgres(t).NewDatabase(t), NATSURL: "nats://old@" + broker.Addr().String()})
	serveWith("new")
	must.Eventually(t, "three refusals", func() bool { return must.Have(broker.Varz(nil)).TotalConnections > 3 })
	awaitReadiness(t, node, http.StatusServiceUnavailable)
	serveWith("old")
	awaitReadiness(t, node, http.StatusOK)
}

func TestSomeNodeTakesUpAMatchThatNobodyOpens(t *testing.T) {
	t.Parallel()
	broker := natstest.RunRandClientPortServer()
	t.Cleanup(broker.Shutdown)
	ctx := t.Context()
	node := apptest.Start(t, app.Config{DatabaseURL: storetest.SharedPostgres(t).NewDatabase(t), NATSURL: broker.ClientURL(), TestPace: 50})
	client := must.Have(remote.New(node.URL))
	poster, taker := client.As(must.Have(client.NewGuest(ctx, "One")).Token), client.As(must.Have(client.NewGuest(ctx, "Two")).Token)
	id := must.Have(taker.Accept(ctx, must.Have(poster.Post(ctx, api.Terms{})).Challenge.ID)).Match.ID
	must.Eventually(t, "the match to be void", func() bool {
		log, err := taker.MatchLog(ctx, id)
		return err == nil && log.Events[len(log.Events)-1].Result.Ending == play.Void
	})
}
