package uplink

import "github.com/wordhall/wordhall/internal/web/page"

// news is what a form leaves for the page to show.
type news struct {
	refusal error
	// Ticket and Email are those of a mailed code that is awaited.
	Ticket, Email string
	Transfer      string
}

// action does what a form asks.
type action func(*page.Visit) (news, error)

func (p Pages) form(do action) func(*page.Visit) error {
	return func(v *page.Visit) error {
		if err := v.Enrol(); err != nil {
			return err
		}
		n, err := do(v)
		if err != nil && page.Refusal(err) == nil {
			return err
		}
		if n.refusal = err; err == nil {
			return v.RedirectWith(Path, n)
		}
		return p.show(v, n)
	}
}

func (p Pages) showNews(v *page.Visit) error {
	var n news
	v.Note(&n)
	return p.show(v, n)
}

func (p Pages) sendMail(v *page.Visit) (news, error) {
	ticket, err := p.Uplink.SendMail(v.R.Context(), v.R.PostFormValue("email"))
	return news{Ticket: ticket.Ticket, Email: ticket.Email}, err
}

func (p Pages) enterByMail(v *page.Visit) (news, error) {
	field := v.R.PostFormValue
	if err := p.Uplink.EnterByMail(v.R.Context(), v.Player.ID, field("ticket"), field("code")); err != nil {
		return news{Ticket: field("ticket"), Email: field("email")}, err
	}
	return news{}, nil
}

func (p Pages) enterByTransfer(v *page.Visit) (news, error) {
	return news{}, p.Uplink.EnterByTransfer(v.R.Context(), v.Player.ID, v.R.PostFormValue("code"))
}

func (p Pages) newTransfer(v *page.Visit) (news, error) {
	transfer, err := p.Uplink.NewTransfer(v.R.Context(), v.Player.ID)
	return news{Transfer: transfer.Code}, err
}

func (p Pages) rename(v *page.Visit) (news, error) {
	return news{}, p.Uplink.Rename(v.R.Context(), v.Player.ID, v.R.PostFormValue("name"))
}
