package smtpmail_test

import (
	"net"
	"net/textproto"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wordhall/wordhall/internal/account/smtpmail"
)

// mailServer advertises some ways to log in, of which only LOGIN works. Its quirks replace its usual answers to commands.
func mailServer(t *testing.T, advertised string, quirks map[string]string) (address string, taken *atomic.Int64) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	taken = new(atomic.Int64)
	talk := func(c *textproto.Conn) {
		defer c.Close()
		ask := func(line string) (answer string, err error) {
			_ = c.PrintfLine("%s", line)
			return c.ReadLine()
		}
		for line, err := ask("220 ready"); err == nil; {
			reply := "250 ok"
			command, _, _ := strings.Cut(line, " ")
			switch {
			case quirks[command] != "":
				reply = quirks[command]
			case command == "EHLO":
				reply = "250-hello\r\n250 AUTH " + advertised
			case line == "AUTH LOGIN":
				_, _ = ask("334 VXNlcm5hbWU6")
				_, _ = ask("334 UGFzc3dvcmQ6")
				reply = "235 welcome"
			case command == "AUTH":
				reply = "535 not that way"
			case command == "DATA":
				_ = c.PrintfLine("354 go on")
				_, _ = c.ReadDotBytes()
				taken.Add(1)
			case command == "QUIT":
				reply = "221 bye"
			}
			line, err = ask(reply)
		}
	}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go talk(textproto.NewConn(conn))
		}
	}()
	return listener.Addr().String(), taken
}

func TestMailCountsAsSentExactlyWhenTheServerTakesIt(t *testing.T) {
	for name, c := range map[string]struct {
		advertised string
		quirks     map[string]string
		taken      int64
	}{
		"only LOGIN":         {"LOGIN", nil, 1},
		"a refused method":   {"CRAM-MD5 PLAIN LOGIN", nil, 1},
		"an error at QUIT":   {"LOGIN", map[string]string{"QUIT": "421 going down"}, 1},
		"an error at RSET":   {"LOGIN", map[string]string{"RSET": "421 going down"}, 1},
		"a wrong password":   {"PLAIN LOGIN", map[string]string{"AUTH": "535 wrong"}, 0},
		"an unknown mailbox": {"LOGIN", map[string]string{"RCPT": "550 nobody"}, 0},
	} {
		address, taken := mailServer(t, c.advertised, c.quirks)
		office, err := smtpmail.New("smtp://hall:secret@"+address, "Wörter <words@bücher.example>")
		if err == nil {
			err = office.Send(t.Context(), "en", "ada@example.org", "link", "code")
		}
		if taken.Load() != c.taken || (err == nil) != (c.taken == 1) {
			t.Errorf("%s: %d taken: %v", name, taken.Load(), err)
		}
	}
}
