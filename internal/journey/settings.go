package journey

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/route"
)

func (p *page) settings() (g.Node, error) {
	sessions, err := p.Accounts.Sessions(p.ctx, p.me.ID, route.Token(p.r))
	if err != nil {
		return nil, err
	}
	if code := p.query("error"); code != "" && p.notice == "" {
		p.notice = sentence(account.Explain(code))
	}
	change := func(what string, fields ...g.Node) g.Node {
		return p.panel("settings."+what, p.form("settings", g.Group(fields), Button(ID("change-"+what), Class("button"), does(what), p.say("settings."+what+".go"))))
	}
	return g.Group{p.heading("settings", nil),
		Div(Class("columns"),
			Div(Class("column"),
				change("name", p.nameField(cmp.Or(p.r.PostFormValue("name"), p.me.Name))),
				change("email", g.If(p.me.Email != "", P(Class("fine"), p.say("settings.email.now", "email", p.me.Email))),
					p.field("email", "email.next", Type("email"), Required(), AutoComplete("email"), Value(p.r.PostFormValue("email"))), g.If(p.me.HasPassword, p.proof("email-proof"))),
				g.If(p.me.Email != "", change("password", g.If(p.me.HasPassword, p.proof("old")), p.newPassword("password.next")))),
			Div(Class("column"),
				p.panel("settings.sessions", Ul(ID("sessions"), Class("rows"), g.Map(sessions, p.session))),
				p.discordLink(),
				p.panel("settings.export", P(Class("fine"), p.say("settings.export.about")),
					Div(A(ID("export"), Class("button"), Href("../api/v1/me/export"), Download("account.json"), p.say("settings.export.go")))),
				p.panel("settings.delete", P(Class("fine"), p.say("settings.delete.about")),
					p.form("settings", p.proof("delete-proof"),
						Label(Class("switch"), Input(ID("sure"), Type("checkbox"), Name("sure"), Required()), p.say("settings.delete.sure")),
						Button(ID("delete"), Class("button danger"), does("delete"), p.say("settings.delete.go")))))),
	}, nil
}

func (p *page) discordLink() g.Node {
	if p.me.Discord != "" {
		return p.panel("settings.discord", P(Class("fine"), p.say("settings.discord.linked", "name", p.me.Discord)),
			p.form("settings", Button(ID("unlink"), Class("button"), does("unlink"), p.say("settings.discord.unlink"))))
	}
	return g.If(p.Accounts.HasDiscord(), p.panel("settings.discord", Div(p.discord("settings", "settings.discord.link"))))
}

// proof asks for the password, or for the name of an account that has none.
func (p *page) proof(name string) g.Node {
	if p.me.HasPassword {
		return p.field(name, "password.now", Type("password"), AutoComplete("current-password"), Required())
	}
	return p.field(name, "name.proof", Required(), AutoComplete("off"))
}

func (p *page) session(s account.Session) g.Node {
	end := p.form("settings", hidden("session", s.ID), Button(Class("button"), does("session"), p.say("sign-out")))
	if s.Current {
		end = Span(Class("label good"), p.say("settings.sessions.this"))
	}
	return Li(Div(Class("grow"), B(Title(s.Agent), g.Text(p.device(s.Agent))), Span(Class("fine"), p.say("settings.sessions.since", "date", date(s.Created), "seen", date(s.Seen)))), end)
}

// Browsers claim to be their ancestors, so each is looked for before those that it names.
var (
	browsers = [][2]string{{"Edg", "Edge"}, {"OPR", "Opera"}, {"Firefox", "Firefox"}, {"FxiOS", "Firefox"}, {"Chrom", "Chrome"}, {"CriOS", "Chrome"}, {"Safari", "Safari"}}
	systems  = [][2]string{{"Android", "Android"}, {"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Windows", "Windows"}, {"CrOS", "ChromeOS"}, {"Mac OS", "macOS"}, {"Linux", "Linux"}}
)

func (p *page) device(agent string) string {
	var parts []string
	for _, signs := range [][][2]string{browsers, systems} {
		for _, sign := range signs {
			if strings.Contains(agent, sign[0]) {
				parts = append(parts, sign[1])
				break
			}
		}
	}
	return cmp.Or(strings.Join(parts, " · "), p.words("settings.sessions.other"))
}

func (p *page) changeSettings() (string, error) {
	id, visitor := p.me.ID, route.Visitor(p.r)
	switch p.value("do") {
	case "name":
		return said("settings", "renamed"), p.Accounts.Rename(p.ctx, id, p.value("name"))
	case "email":
		return said("settings", "email"), p.Accounts.ChangeEmail(p.ctx, visitor, id, p.value("email-proof"), p.value("email"))
	case "password":
		_, err := p.admit(p.Accounts.ChangePassword(p.ctx, visitor, id, p.value("old"), p.value("password")))
		return said("settings", "password"), err
	case "unlink":
		return said("settings", "unlinked"), p.Accounts.UnlinkDiscord(p.ctx, id)
	case "session":
		return said("settings", "session"), p.Accounts.EndSession(p.ctx, id, p.value("session"))
	case "delete":
		if p.value("sure") == "" {
			return "", p.refusal("unsure")
		} else if err := p.Accounts.Delete(p.ctx, visitor, id, p.value("delete-proof")); err != nil {
			return "", err
		}
		route.SignOut(p.w, p.r)
		return said("sign-in", "deleted"), nil
	}
	return "", p.refusal("unknown")
}
