package desktop

import (
	"testing"

	"golang.org/x/sys/windows/registry"
)

func TestOnlyARealVersionCountsAsAnInstalledRuntime(t *testing.T) {
	const path = `Software\WordhallTest`
	key, _, err := registry.CreateKey(registry.CURRENT_USER, path, registry.SET_VALUE)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = key.Close(), registry.DeleteKey(registry.CURRENT_USER, path) }()
	for version, want := range map[string]bool{"": false, "0.0.0.0": false, "131.0.2903.70": true} {
		if err := key.SetStringValue("pv", version); err != nil || installed(registry.CURRENT_USER, path) != want {
			t.Errorf("version %q: installed is %t (%v)", version, !want, err)
		}
	}
}
