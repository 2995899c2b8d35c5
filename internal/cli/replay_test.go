package cli

import (
	"strings"
	"testing"
)

const decisionLog = `{"format":"wordhall-arena-log","version":1,"id":"M1","names":["Zoë\u001b[2J","Computer"],"options":{"order":"L","clock":"studio","spelling":"uk"},"contestants":[{"player":"p1"},{"level":"easy"}],"seed":"S1"}
{"seq":1,"round":1,"at":0,"type":"round","seat":0,"kind":"L"}
{"seq":2,"round":1,"at":0,"type":"tile","seat":0,"text":"trangiled"}
{"seq":3,"round":1,"at":0,"type":"clock","seat":-1}
{"seq":4,"round":1,"at":30100,"type":"close","seat":-1}
{"seq":5,"round":1,"at":30100,"type":"verdict","seat":0,"verdict":{"text":"triangle","valid":true,"value":8}}
{"seq":6,"round":1,"at":30100,"type":"reveal","seat":-1,"points":[8,0],"best":{"points":18,"words":["treadling"]}}
{"seq":7,"round":1,"at":31000,"type":"end","seat":-1,"result":{"winner":0,"ending":"played"}}
`

func TestReplayReproducesAMatchOrSaysWhyNot(t *testing.T) {
	unfinished, _, _ := strings.Cut(decisionLog, `{"seq":7`)
	inFolder(t, map[string]string{
		"whole": decisionLog, "unfinished": unfinished, "cut": decisionLog[:len(decisionLog)-9], "empty": "",
		"altered": strings.Replace(decisionLog, "[8,0]", "[18,0]", 1),
		"newer":   strings.Replace(decisionLog, `"version":1`, `"version":99`, 1),
	})
	expect(t, "replay whole", done, "T R A N G I L E D\n+8 Zoë\\u001b[2J: TRIANGLE\n", "Best, for 18: TREADLING", "Winner: Zoë\\u001b[2J (played)")
	expect(t, "replay whole --json", done, `"scores":[8,0],"result":{"winner":0,"ending":"played"}`)
	expect(t, "replay unfinished", done, "stops before the end")
	expect(t, "replay cut", failed, "event 7")
	expect(t, "replay altered", failed, "points of round 1")
	expect(t, "replay newer", failed, "newer Wordhall")
	expect(t, "replay empty", failed, "not a Wordhall decision log")
	expect(t, "replay absent", failed, "absent")
	if piped := run(t, decisionLog, "replay", "-"); piped != run(t, "", "replay", "whole") {
		t.Errorf("from standard input: %+v", piped)
	}
}
