// Package packs keeps the dictionary packs that have been added to the built-in ones.
package packs

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/reason"
)

// MaxLicenceBytes bounds a licence file.
const MaxLicenceBytes = 1 << 20

// Label is what is recorded about a pack.
type Label struct {
	Name   string `json:"name"`
	Words  int    `json:"words"`
	SHA256 string `json:"sha256"`
	// Licence is the licence file's name, if one was given.
	Licence       string `json:"licence,omitempty"`
	LicenceSHA256 string `json:"licence_sha256,omitempty"`
}

// Omissions are what a file held that its pack does not.
type Omissions struct {
	// Skipped counts the entries that cannot be played.
	Skipped int `json:"skipped,omitempty"`
	// StemsOnly says that the file gave endings as flags, which were not expanded.
	StemsOnly bool `json:"stems_only,omitempty"`
}

// File is a file that someone has handed over.
type File struct {
	Name string
	io.Reader
}

// Store keeps packs.
type Store interface {
	AddPack(ctx context.Context, l Label, body string, licence []byte) (added bool, err error)
	Packs(ctx context.Context) ([]Label, error)
	PackBody(ctx context.Context, name string) (string, error)
	RemovePack(ctx context.Context, name string) error
}

// Collection is the packs in a store. It sees at once what another process adds or removes.
type Collection struct {
	store Store

	mu     sync.Mutex
	opened map[string]*lexicon.Lexicon
}

// New returns the store's collection.
func New(store Store) *Collection {
	return &Collection{store: store, opened: map[string]*lexicon.Lexicon{}}
}

// List returns the added packs in order of name.
func (s *Collection) List(ctx context.Context) ([]Label, error) { return s.store.Packs(ctx) }

// Add reads and stores a pack, with its licence unless that is nil, and says what
// was left out. Adding the same file twice changes nothing.
func (s *Collection) Add(ctx context.Context, file File, licence *File) (Label, Omissions, error) {
	pack, err := lexicon.ReadPack(file.Name, file)
	if err != nil {
		return Label{}, Omissions{}, err
	}
	label := Label{Name: pack.Name, Words: len(pack.Rows), SHA256: pack.SHA256}
	omitted := Omissions{Skipped: pack.Skipped, StemsOnly: pack.StemsOnly}
	var terms []byte
	if licence != nil {
		if terms, err = readLicence(licence); err != nil {
			return Label{}, Omissions{}, err
		}
		sum := sha256.Sum256(terms)
		label.Licence, label.LicenceSHA256 = licence.Name, hex.EncodeToString(sum[:])
	} else if pack.NeedsLicence {
		return Label{}, Omissions{}, reason.New("shelf.licence-needed", "name", pack.Name)
	}

	same, taken, err := s.find(ctx, label.Name)
	if err != nil || same.SHA256 == label.SHA256 && (licence == nil || same.LicenceSHA256 == label.LicenceSHA256) {
		return same, omitted, err
	}
	if !taken {
		if added, err := s.store.AddPack(ctx, label, pack.Text(), terms); added || err != nil {
			return label, omitted, err
		}
	}
	return Label{}, Omissions{}, reason.New("shelf.taken", "name", label.Name)
}

func readLicence(file *File) ([]byte, error) {
	terms, err := io.ReadAll(io.LimitReader(file, MaxLicenceBytes+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading the licence: %w", err)
	case len(terms) > MaxLicenceBytes:
		return nil, reason.New("shelf.licence-large", "mib", MaxLicenceBytes>>20)
	case strings.Trim(string(terms), "\ufeff \t\r\n") == "":
		return nil, reason.New("shelf.licence-empty", "name", file.Name)
	}
	return terms, nil
}

// Remove deletes a pack, named in any letter case, and returns its label.
func (s *Collection) Remove(ctx context.Context, name string) (Label, error) {
	label, err := s.Find(ctx, name)
	if err != nil {
		return Label{}, err
	}
	s.mu.Lock()
	delete(s.opened, label.Name)
	s.mu.Unlock()
	return label, s.store.RemovePack(ctx, label.Name)
}

// Find returns the label of a pack, named in any letter case.
func (s *Collection) Find(ctx context.Context, name string) (Label, error) {
	label, found, err := s.find(ctx, name)
	if err == nil && !found {
		err = reason.New("pack.missing", "name", name)
	}
	return label, err
}

func (s *Collection) find(ctx context.Context, name string) (Label, bool, error) {
	labels, err := s.store.Packs(ctx)
	if i := slices.IndexFunc(labels, func(l Label) bool { return strings.EqualFold(l.Name, name) }); i >= 0 {
		return labels[i], true, nil
	}
	return Label{}, false, err
}

// Open returns a pack's words. For no pack, or one that has been removed, it
// returns the built-in words, so that a match begun with it can still be finished.
func (s *Collection) Open(ctx context.Context, name string, spelling lexicon.Spelling) (*lexicon.Lexicon, error) {
	if name == "" {
		return lexicon.Builtin(spelling), nil
	}
	label, found, err := s.find(ctx, name)
	if !found {
		return lexicon.Builtin(spelling), err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if words := s.opened[label.Name]; words != nil && words.SHA256() == label.SHA256 {
		return words, nil
	}
	body, err := s.store.PackBody(ctx, label.Name)
	if err != nil {
		return nil, err
	}
	pack, err := lexicon.ReadPack(label.Name, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	pack.Name, pack.SHA256 = label.Name, label.SHA256
	s.opened[label.Name] = pack.Lexicon()
	return s.opened[label.Name], nil
}
