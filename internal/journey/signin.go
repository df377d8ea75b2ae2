package journey

import (
	"net/url"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/internal/nickname"
	"github.com/deckwright/deckwright/internal/route"
)

// threshold is the look of every page on the way in.
func (p *page) threshold(title string, body ...g.Node) g.Node {
	p.title = p.words(title)
	return Div(Class("threshold"),
		Div(Class("pitch"), local.Showcase(p.Kit, p.Pack), B(g.Text(p.Pack.Title)), P(p.say("pitch"))),
		Section(Class("panel"), H1(g.Text(p.title)), p.noticeHere(), g.Group(body)))
}

// next is the page that the visitor was on their way to.
func (p *page) next() string { return route.Next(p.r, "") }

// onward keeps the way back through the pages of signing in.
func (p *page) onward(name string) string { return link(name, "next", p.next()) }

func (p *page) otherwise(names ...string) g.Node {
	return Div(Class("otherwise"), g.Map(names, func(name string) g.Node {
		return A(ID("to-"+name), Href(p.onward(name)), p.say("otherwise."+name))
	}))
}

func (p *page) emailField(attributes ...g.Node) g.Node {
	return p.field("email", "email", Type("email"), AutoComplete("username"), Value(p.r.PostFormValue("email")), g.Group(attributes))
}

func (p *page) newPassword(label string) g.Node {
	return p.field("password", label, Type("password"), AutoComplete("new-password"), Required(), minLength(account.MinPassword))
}

func (p *page) discord(then, label string) g.Node {
	query := url.Values{"game": {p.Pack.ID}, "next": {route.Next(p.r, "/"+p.Pack.ID+"/"+then)}}
	return g.If(p.Accounts.HasDiscord(), A(ID("discord"), Class("button"), Href("../auth/discord?"+query.Encode()), p.say(label)))
}

// admit gives the browser its session, and names the page that it was on its way to.
func (p *page) admit(session account.Login, err error) (string, error) {
	if err != nil {
		return "", err
	}
	route.SignIn(p.w, p.r, session)
	return p.beyond(), nil
}

func (p *page) beyond() string {
	if next := p.next(); next != "" {
		return ".." + next
	}
	return p.recalled("home")
}

// nextCookie carries the way back past the mail or the choice of a starter, as when a friend's link brings someone new.
const nextCookie = "next"

func (p *page) remember(next string) {
	if next != "" {
		route.SetCookie(p.w, p.r, nextCookie, url.QueryEscape(next), 3600)
	}
}

func (p *page) recalled(otherwise string) string {
	cookie, err := p.r.Cookie(nextCookie)
	if err != nil {
		return otherwise
	}
	route.SetCookie(p.w, p.r, nextCookie, "", -1)
	asked := p.r.Clone(p.ctx)
	asked.Form, _ = url.ParseQuery("next=" + cookie.Value)
	return ".." + route.Next(asked, "/"+p.Pack.ID+"/"+otherwise)
}

func (p *page) signInForm() (g.Node, error) {
	if code := p.query("error"); code != "" && p.notice == "" {
		p.notice = sentence(account.Explain(code))
	} else if p.me != nil && p.notice == "" {
		return nil, elsewhere(p.beyond())
	}
	return p.threshold("sign-in",
		p.form(p.onward("sign-in"), p.emailField(Required()),
			p.field("password", "password", Type("password"), AutoComplete("current-password"), Required()), p.submit("sign-in")),
		p.discord("home", "discord"), A(ID("to-register"), Class("button"), Href(p.onward("register")), p.say("otherwise.register")), p.otherwise("forgot", "claim")), nil
}

func (p *page) signIn() (string, error) {
	return p.admit(p.Accounts.SignIn(p.ctx, route.Visitor(p.r), p.value("email"), p.value("password")))
}

func (p *page) signOut() (string, error) {
	route.SignOut(p.w, p.r)
	return said("sign-in", "signed-out"), p.Accounts.SignOut(p.ctx, route.Token(p.r))
}

// mailed says the same whether or not the address is known.
func (p *page) mailed(about, again string) g.Node {
	advice := P(Class("fine"), p.say("mailed.wait"))
	if p.Accounts.Mail.SMTP == nil {
		advice = P(Class("note"), p.say("mailed.outbox"))
	}
	return p.threshold("mailed", glyph("mail"), P(ID("mailed"), p.say(about)), advice,
		Div(Class("otherwise"), A(Href(again), p.say("mailed.again")), A(Href("sign-in"), p.say("otherwise.sign-in"))))
}

func (p *page) registerForm() (g.Node, error) {
	if p.query("sent") != "" {
		return p.mailed("register.sent", "register"), nil
	}
	return p.threshold("register",
		p.form(p.onward("register"), p.nameField(p.r.PostFormValue("name")), p.emailField(Required()), p.newPassword("password.new"), p.submit("register.go")),
		p.discord("home", "discord"), p.otherwise("sign-in")), nil
}

func (p *page) nameField(name string) g.Node {
	return p.field("name", "name", AutoComplete("nickname"), Required(), maxLength(nickname.Max), Value(name))
}

func (p *page) register() (string, error) {
	p.remember(p.next())
	return "register?sent=1", p.Accounts.Register(p.ctx, route.Visitor(p.r), p.value("email"), p.value("name"), p.value("password"))
}

// spentLink says at once that a link is no good, and where to get another.
func (p *page) spentLink(title string, err error, otherwise ...string) g.Node {
	p.complain(err)
	return p.threshold(title, p.otherwise(otherwise...))
}

// verifyForm waits for a press, because mail scanners open links. It names the account,
// since anybody may have asked for one at the reader's address.
func (p *page) verifyForm() (g.Node, error) {
	l, err := p.Accounts.Link(p.ctx, p.query("token"))
	if err != nil {
		return p.spentLink("verify", err, "sign-in", "register"), nil
	}
	confirm := p.form(p.here(), p.submit("verify.go"))
	switch l.Account {
	case "":
		return p.threshold("verify", P(p.say("verify.about", "name", l.Name, "email", l.Email)), confirm, P(Class("fine"), p.say("verify.foreign"))), nil
	case p.who.Account:
		return p.threshold("verify", P(p.say("verify.change", "email", l.Email)), confirm), nil
	}
	return p.threshold("verify", P(p.say("verify.signed-out")),
		g.If(p.me == nil, A(ID("to-sign-in"), Class("button large"), primary, Href(link("sign-in", "next", "/"+p.Pack.ID+"/"+p.here())), p.say("sign-in")))), nil
}

func (p *page) verify() (string, error) {
	return p.admit(p.Accounts.Verify(p.ctx, route.Visitor(p.r), p.query("token")))
}

func (p *page) forgotForm() (g.Node, error) {
	if p.query("sent") != "" {
		return p.mailed("forgot.sent", "forgot"), nil
	}
	return p.threshold("forgot", P(Class("muted"), p.say("forgot.about")),
		p.form("forgot", p.emailField(Required()), p.submit("forgot.go")), p.otherwise("sign-in", "claim")), nil
}

func (p *page) forgot() (string, error) {
	return "forgot?sent=1", p.Accounts.Forgot(p.ctx, route.Visitor(p.r), p.value("email"))
}

func (p *page) resetForm() (g.Node, error) {
	if _, err := p.Accounts.Link(p.ctx, p.query("token")); err != nil {
		return p.spentLink("reset", err, "forgot", "sign-in"), nil
	}
	return p.threshold("reset", P(Class("muted"), p.say("reset.about")),
		p.form(link("reset", "token", p.query("token")), p.newPassword("password.next"), p.submit("reset.go")), p.otherwise("forgot")), nil
}

func (p *page) reset() (string, error) {
	return p.admit(p.Accounts.Reset(p.ctx, route.Visitor(p.r), p.query("token"), p.value("password")))
}

func (p *page) claimForm() (g.Node, error) {
	return p.threshold("claim", P(Class("muted"), p.say("claim.about")),
		p.form(p.onward("claim"), p.field("code", "claim.code", Required(), AutoComplete("off"), Value(p.r.FormValue("code"))),
			p.field("email", "claim.email", Type("email"), AutoComplete("username"), Value(p.r.PostFormValue("email"))),
			p.newPassword("password.next"), p.submit("claim.go")),
		p.otherwise("sign-in")), nil
}

func (p *page) claim() (string, error) {
	return p.admit(p.Accounts.Claim(p.ctx, route.Visitor(p.r), p.value("code"), p.value("email"), p.value("password")))
}
