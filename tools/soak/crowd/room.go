package crowd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play/room"
)

func memberName(seat int) string { return fmt.Sprint("Soak ", seat) }

// gather has one new guest open a room, and the others join it by its code.
func (c *crowd) gather(ctx context.Context) (*bout, error) {
	b := &bout{crowd: c}
	rules := arena.Options(match.Rules{Order: cmp.Or(match.Order(c.Order), match.Standard)})
	var opened room.Listing
	for seat := range c.RoomSize {
		g, err := c.enrol(ctx, memberName(seat))
		if err == nil {
			err = g.persist(ctx, func(ctx context.Context) (err error) {
				if seat == 0 {
					opened, err = g.client().OpenRoom(ctx, room.Opening{Name: memberName(seat), Rules: rules})
				} else {
					_, err = g.client().JoinRoom(ctx, opened.Code, memberName(seat))
				}
				return err
			})
		}
		if err != nil {
			return nil, err
		}
		b.players = append(b.players, b.newPlayer(g))
	}
	b.id = opened.ID
	return b, nil
}

// auditRoom checks the results against what was acknowledged, in every round that was finished.
func (b *bout) auditRoom(ctx context.Context) error {
	if b.revealed == 0 {
		return nil
	}
	var rows [][]string
	host := b.players[0]
	err := host.persist(ctx, func(ctx context.Context) (err error) {
		rows, err = host.client().RoomResults(ctx, b.id)
		return err
	})
	if err != nil {
		return err
	}
	name := slices.Index(rows[0], "name")
	for seat, p := range b.players {
		row := slices.IndexFunc(rows, func(row []string) bool { return row[name] == memberName(seat) })
		if row < 0 {
			return errors.New("a room's results lack one of its players")
		}
		for round := range p.acked {
			if column := slices.Index(rows[0], fmt.Sprintf("round_%d_answer", round)); column >= 0 {
				p.verify(round, rows[row][column])
			} else if round <= b.revealed {
				return errors.New("a room's results lack a round that was revealed")
			}
		}
	}
	return nil
}
