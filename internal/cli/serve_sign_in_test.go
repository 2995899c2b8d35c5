package cli

import (
	"strings"
	"testing"
)

func TestTheServerRefusesWaysToSignInThatCannotWork(t *testing.T) {
	const mail, provider = " --smtp-url smtp://127.0.0.1:2525 --mail-from words@example.org", " --oidc-issuer http://127.0.0.1:9000"
	for flags, want := range map[string]string{
		"--addr :0" + mail:                           "needs --public-url",
		"--addr :0 --oidc-client-id hall" + provider: "needs --public-url",
		provider: "--oidc-client-id need each other",
		"--oidc-issuer localhost --oidc-client-id hall":         "--oidc-issuer must be like",
		"--mail-from words@example.org":                         "--mail-from need each other",
		"--smtp-url localhost:25 --mail-from words@example.org": "must be like smtp://",
		"--smtp-url smtp://localhost --mail-from words":         "the sender must be like",
		"--trusted-proxy proxy":                                 "--trusted-proxy",
	} {
		expect(t, strings.Join(strings.Fields("serve "+flags), " "), misuse, want)
	}
}
