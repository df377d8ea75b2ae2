package rules

import (
	"slices"

	dw "github.com/deckwright/deckwright"
)

// A Preview is what a move will do. It is worked out from a view, so it can use
// no secret.
type Preview struct {
	Move   string   `json:"move"`
	Value  int      `json:"value"` // N
	Acting []string `json:"acting"`
	Denied []string `json:"denied"`
	Lifts  string   `json:"lifts,omitempty"` // the Force that a Heretic frees

	Returns int   `json:"returns"` // cards that Blood takes from the Grave
	Dream   Draws `json:"dream"`
	Refill  Draws `json:"refill"` // by an invoke, or by reinforcement after a kill

	Ruin     int    `json:"ruin"`
	Dominion int    `json:"dominion"`
	Fate     string `json:"fate,omitempty"` // Captured or Buried, on a kill
	Bank     int    `json:"bank"`
	Due      int    `json:"due"` // after a Heretic, what the Strike now stands at

	Pays     bool     `json:"pays"` // step 4 follows, with something due
	Payments []Bundle `json:"payments"`
	Short    bool     `json:"short"` // the hand that is left cannot cover what is due
	Notice   string   `json:"notice,omitempty"`
	Warning  string   `json:"warning,omitempty"`
}

// Draws is how a number of cards will be dealt.
type Draws struct {
	Drawn   []int  `json:"drawn,omitempty"` // by seat
	Skipped []int  `json:"skipped,omitempty"`
	Lost    int    `json:"lost,omitempty"`
	Why     string `json:"why,omitempty"`
}

// Total counts the cards dealt.
func (d Draws) Total() (n int) {
	for _, drawn := range d.Drawn {
		n += drawn
	}
	return n
}

// PayAfterDraw stands in place of the payments when new cards come first.
const PayAfterDraw = "pay after the draw"

// The warnings.
const (
	DependsOnDraw  = "depends on the draw"
	WillBeStruck   = "the hand left cannot cover what is due"
	MustInvoke     = "the hand left cannot cover what is due, unless a Heretic is invoked"
	WillBeStranded = "the next to act would have no cards, and could not yield"
)

// Preview returns what a legal play, yield, Heretic or invoke will do.
func (v *View) Preview(m Move) Preview {
	p := Preview{
		Move: m.String(), Dominion: v.Dominion, Bank: v.Bank,
		Acting: []string{}, Denied: []string{}, Payments: []Bundle{},
	}
	counts, left := v.Counts, v.Hand.Without(m.Cards)
	counts.Hands[v.Acting] -= m.Cards.Len()
	switch m.Kind {
	case Heresy:
		lifted := v.Table
		lifted.Lifted = true
		p.Lifts, p.Due = v.Denied().String(), lifted.Due()
	case Invoke:
		counts.Hands[v.Acting], left = 0, 0
		p.Refill, p.Pays = v.deal(&counts, v.Limit), v.Paying
	case Play:
		v.previewPlay(m.Cards, &counts, &p)
		p.Pays = p.Fate == ""
	case Yield, Pay:
		p.Pays = true
	}
	if p.Pays {
		p.Due = v.dueWith(p.Bank)
		p.Pays = p.Due > 0
	}
	if p.Pays {
		v.previewPayment(m, left, &p)
	} else if won := p.Fate != "" && v.Kills+1 == Entities; !won && v.strands(m, counts, p.Fate != "") {
		p.Warning = WillBeStranded
	}
	return p
}

// strands reports whether the turn after a move finds its seat stranded.
func (v *View) strands(m Move, counts Counts, kills bool) bool {
	next, heretics := v.Table, v.Heretics
	next.Acting = v.after(v.Acting)
	switch m.Kind {
	case Yield:
		next.Yielded |= dw.Only(v.Acting)
	case Play, Heresy:
		next.Yielded &^= dw.Only(v.Acting)
	case Invoke:
		heretics--
	case Pay:
	}
	if m.Kind == Heresy {
		next.Acting = m.Next
	} else if kills || m.Kind == Invoke {
		next.Acting = v.Acting
	}
	return counts.Hands[next.Acting] == 0 && heretics == 0 && !next.MayYield()
}

// PaymentStrands reports whether a payment leaves the next turn's seat stranded.
// m is the play or yield that it goes with, or at step 4 an empty Pay.
func (v *View) PaymentStrands(m Move, payment Bundle) bool {
	counts := v.Counts
	counts.Hands[v.Acting] -= m.Cards.Len() + payment.Len()
	return v.strands(m, counts, false)
}

func (v *View) previewPlay(play Bundle, counts *Counts, p *Preview) {
	p.Value = v.Total(play)
	for f := range NoForce {
		if v.acts(play, f) {
			p.Acting = append(p.Acting, f.String())
		} else if v.Having(play, f) != 0 {
			p.Denied = append(p.Denied, f.String())
		}
	}
	if v.acts(play, Blood) {
		p.Returns = min(v.Power(play, Blood), v.Grave.Len())
		counts.Gathering += p.Returns
	}
	if v.acts(play, Dream) {
		p.Dream = v.deal(counts, v.Power(play, Dream))
	} else if v.Having(play, Dream) != 0 {
		p.Dream = Draws{Lost: v.Power(play, Dream), Why: DreamDenied}
	}
	p.Bank += v.Power(play, Void)
	p.Ruin = v.ruin(play)
	if p.Dominion = max(0, v.Dominion-p.Ruin); p.Dominion > 0 {
		return
	}
	p.Fate, p.Bank = Buried, 0
	if p.Ruin == v.Dominion {
		p.Fate = Captured
		counts.Gathering++
	}
	if v.Reinforced && v.Kills+1 < Entities {
		p.Refill = v.deal(counts, v.reinforcements(v.Kills+1))
	}
}

func (v *View) previewPayment(m Move, left Bundle, p *Preview) {
	p.Short = v.Total(left) < p.Due
	if p.Dream.Total()+p.Refill.Total() > 0 {
		if p.Notice = PayAfterDraw; p.Short {
			p.Warning = DependsOnDraw
		}
		return
	}
	p.Payments = append(p.Payments, v.BestPayments(left, p.Due)...)
	if !p.Short {
		return
	}
	if p.Warning = WillBeStruck; v.Heretics > 1 || v.Heretics == 1 && m.Kind != Invoke {
		p.Warning = MustInvoke
	}
}

// deal forecasts n draws and updates the counts.
func (v *View) deal(counts *Counts, n int) Draws {
	draws := Draws{Drawn: make([]int, v.Seats), Skipped: make([]int, v.Seats)}
	d := dealer{*counts, &v.Table, v.Acting, n}
	for d.goesOn() {
		if seat, takes := d.next(); takes {
			draws.Drawn[seat]++
		} else {
			draws.Skipped[seat]++
		}
	}
	if *counts, draws.Lost = d.Counts, d.left; d.left > 0 {
		draws.Why = d.blocked()
	}
	return draws
}

// WhyNot returns why the seat may not make a move, or "" if it may.
func (v *View) WhyNot(m Move) string {
	if slices.Contains(v.Legal(), m) {
		return ""
	}
	return v.whyNot(v.Hand, m)
}

// WhyNotPay returns why a payment cannot go with a legal move, or "" if it can.
func (v *View) WhyNotPay(m Move, payment Bundle) string {
	switch p := v.Preview(m); {
	case m.Kind == Pay || m.Kind == Invoke:
		return "a payment goes only with a play or a yield"
	case !p.Pays:
		return "nothing will be due"
	case p.Notice == PayAfterDraw:
		return "cards are drawn first, so send the play alone and " + PayAfterDraw
	default:
		return v.whyNotPay(v.Hand.Without(m.Cards), payment, p.Due)
	}
}
