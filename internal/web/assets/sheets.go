package assets

import (
	"strings"
	"sync"
)

// maxSheets bounds the work that a made-up address can cause.
const maxSheets = 32

// joined holds a func() *Body for each name that [Sheet] has given.
var joined sync.Map

// Sheet names a file that holds several style sheets in order, since they compress far better together.
// It takes names such as "daily" and "fives/tiles", for which it gives "css/daily_fives.tiles.css".
func Sheet(styles ...string) string {
	name := "css/" + strings.ReplaceAll(strings.Join(styles, "_"), "/", ".") + ".css"
	if _, known := joined.Load(name); !known {
		joined.LoadOrStore(name, sync.OnceValue(func() *Body { return join(name) }))
	}
	return name
}

// joinedSheet returns nil unless the name is one that [Sheet] could give. If this process has not, as when
// another node drew the page, the file is not kept, so that no visitor can fill the memory.
func joinedSheet(name string) *Body {
	if body, known := joined.Load(name); known {
		return body.(func() *Body)()
	}
	return join(name)
}

func join(name string) *Body {
	list, inFolder := strings.CutPrefix(name, "css/")
	list, isSheet := strings.CutSuffix(list, ".css")
	if !inFolder || !isSheet || strings.Count(list, "_") >= maxSheets {
		return nil
	}
	assets, _ := catalogue()
	var text []byte
	for style := range strings.SplitSeq(list, "_") {
		a, exists := assets["css/"+strings.ReplaceAll(style, ".", "/")+".css"]
		if !exists {
			return nil
		}
		text = append(text, a.served().Plain...)
	}
	return NewBody(text)
}
