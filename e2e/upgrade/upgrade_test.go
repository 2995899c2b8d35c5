// Package upgrade opens what each release stored, and checks that it reads as it did then.
// The tests know only the command line, the routes and the sockets.
package upgrade

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// release is what a release answered, from a folder of testdata.
type release struct {
	Tokens                      map[string]string
	Finished, Running, Practice string
	Pack, Replay                any
	Reads, Afterwards           []read
	Resumed, Ended              any
}

type read struct {
	As, Path string
	Answer   any
}

type export struct {
	Version int
	Tables  map[string][]any
}

const schema11 = "testdata/schema-11/"

func TestWhatSchema11HeldReadsTheSameAndItsMatchesCanBeFinished(t *testing.T) {
	then := decode[release](t, readFile(t, schema11+"answers.json"))
	data := restore(t, schema11)
	s := serve(t, data, then.Tokens)

	expect(t, "packs list", then.Pack, command(t, append(data, "packs", "list")...))
	s.expectReads(then.Reads)
	log := slices.Collect(strings.Lines(s.get("zoe", "/matches/"+then.Finished+"/log")))
	for i, line := range slices.Collect(strings.Lines(readFile(t, schema11+"match.log"))) {
		if i == len(log) {
			t.Fatalf("the log ends after %d lines", i)
		}
		expect(t, fmt.Sprint("log line ", i+1), decode[any](t, line), decode[any](t, log[i]))
	}
	expectRows(t, decode[export](t, readFile(t, schema11+"export.json")), decode[export](t, s.get("zoe", "/me/export")))

	resumed, ended := s.finish(then.Running, "zoe", "lukasz")
	expect(t, "the resumed match", then.Resumed, resumed)
	expect(t, "the finished match", then.Ended, ended)
	s.expectReads(then.Afterwards)

	_, ended = s.finish(then.Practice, "guest")
	expect(t, "the finished Practice", decode[any](t, `{"scores": [18, 0], "result": {"ending": "played"}}`), ended)
}

func TestALogOfVersion1ReplaysTheSame(t *testing.T) {
	then := decode[release](t, readFile(t, schema11+"answers.json"))
	expect(t, "replay", then.Replay, command(t, "replay", schema11+"match.log"))
}

func (s *server) expectReads(reads []read) {
	s.t.Helper()
	for _, r := range reads {
		expect(s.t, r.As+" GET "+r.Path, r.Answer, decode[any](s.t, s.get(r.As, r.Path)))
	}
}

// expectRows looks for each row of the old export in the new, which promises no order.
func expectRows(t *testing.T, then, now export) {
	t.Helper()
	if now.Version != then.Version {
		t.Errorf("the export's version is %d, and was %d", now.Version, then.Version)
	}
	for table, rows := range then.Tables {
		for _, row := range rows {
			if !slices.ContainsFunc(now.Tables[table], func(r any) bool { return difference(row, r) == "" }) {
				t.Errorf("the export's %s lack %v", table, row)
			}
		}
	}
}
