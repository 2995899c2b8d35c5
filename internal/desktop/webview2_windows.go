package desktop

import "golang.org/x/sys/windows/registry"

const webView2Client = `Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}`

// LacksWebView2 reports whether the runtime that draws the window is missing, as it can be on Windows 10.
func LacksWebView2() bool {
	return !installed(registry.LOCAL_MACHINE, `SOFTWARE\WOW6432Node\`+webView2Client) &&
		!installed(registry.CURRENT_USER, `Software\`+webView2Client)
}

func installed(root registry.Key, path string) bool {
	key, err := registry.OpenKey(root, path, registry.QUERY_VALUE)
	if err != nil {
		return false
	}
	defer key.Close()
	version, _, _ := key.GetStringValue("pv")
	return version != "" && version != "0.0.0.0" // which an uninstaller leaves behind
}
