package desktop

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/web/assets"
	"github.com/wordhall/wordhall/internal/web/page"
)

const webView2Page = "https://developer.microsoft.com/microsoft-edge/webview2/"

// ownPart shows a part on the app's own display and nowhere else.
func (s *shell) ownPart(part func(*page.Visit) Node) func(*page.Visit) Node {
	return func(v *page.Visit) Node {
		if !s.isOwn(v.R) {
			return nil
		}
		return part(v)
	}
}

func windowScript(*page.Visit) Node {
	return Script(Type("module"), Src(assets.Path("js/desktop/window.js")))
}

func (s *shell) windowPanel(v *page.Visit) Node {
	return Section(Class("panel stack"), H2(Text(v.T("desktop.title"))),
		Div(Class("toggle"), Span(Strong(Text(v.T("desktop.folder"))), Small(Text(s.App.DataDir)))),
		page.PostButton(fullScreenPath, "", Text(v.T("desktop.full-screen")), Kbd(Text("F11"))),
	)
}

func browserNotice(v *page.Visit) Node {
	why, remedy := v.T("desktop.browser"), Node(nil)
	if LacksWebView2() {
		why, remedy = v.T("desktop.webview2"), A(Class("button"), Href(webView2Page), Text(v.T("desktop.webview2.get")))
	}
	return Aside(Class("panel notice"), Aria("label", v.T("desktop.title")),
		P(Text(why)), Div(Class("actions"), remedy, page.PostButton(quitPath, "", Text(v.T("desktop.quit")))))
}
