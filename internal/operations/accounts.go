package operations

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/service"
)

const (
	accountsShown = 50
	ledgerShown   = 20
)

func accountsPage(v *visit) (g.Group, error) {
	v.title, v.tab = "Accounts", "Accounts"
	words := v.r.FormValue("q")
	found, err := v.Accounts.Search(v.ctx, words, accountsShown)
	return g.Group{
		console.Heading(v.title, "An account exists once its address has been confirmed, or it has come from Discord."),
		console.Panel("",
			Form(Class("fields"), Role("search"), Action(v.to("accounts")), form{}.text("Email address, ID or name", "q", words, Type("search")), button("Search", primary)),
			grid("Accounts", "No account matches.", []string{"Name", "Email address", "ID", "Role", "Registered"}, found, func(a account.Account) g.Node {
				return Tr(Th(Scope("row"), A(Href(v.to("accounts/"+a.ID)), g.Text(a.Name))), Td(g.Text(cmp.Or(a.Email, "none"))), Td(Code(g.Text(a.ID))), Td(roleBadge(a)), Td(console.When(a.Created)))
			}),
			g.If(len(found) == accountsShown, muted(fmt.Sprintf("These are the newest %d that match.", accountsShown)))),
	}, err
}

func roleBadge(a account.Account) g.Node {
	if a.Admin() {
		return console.Badge(console.Warn, string(a.Role))
	}
	return console.Badge(console.Plain, string(a.Role))
}

func accountPage(v *visit) (g.Group, error) {
	v.title, v.tab = "Account", "Accounts"
	a, err := account.Find(v.ctx, v.Hall.Store, v.r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	v.title = a.Name
	sessions, sessionsErr := v.Accounts.Sessions(v.ctx, a.ID, "")
	cases, err := v.Desk.Of(v.ctx, a.ID)
	var games g.Group
	for _, game := range v.games() {
		panel, gameErr := v.pursePanel(v.Leagues[game], a)
		games, err = append(games, panel), cmp.Or(err, gameErr)
	}
	act := func(do, of string, press g.Node, about string) g.Node {
		return Div(Class("deed"), muted(about), v.form("accounts/"+a.ID, do, of).draw(press))
	}
	role := act("role", string(account.Admin), danger("Make an admin"), "An admin can do all that you can, here and in the Studio.")
	if a.Admin() {
		role = act("role", string(account.Player), danger("Make a player"), "They lose operations and the Studio at once.")
	}
	return g.Group{
		console.Heading(a.Name, ""),
		Div(Class("columns"),
			console.Panel("Account", Dl(Class("facts"), fact("Email address", g.Text(cmp.Or(a.Email, "none"))), fact("ID", Code(g.Text(a.ID))), fact("Role", roleBadge(a)),
				fact("Registered", console.When(a.Created)), fact("Password", g.Text(map[bool]string{true: "set", false: "none"}[a.HasPassword])),
				fact("Discord", g.Text(cmp.Or(a.Discord, "not linked"))), fact("Signed in", g.Text(balance.Count(len(sessions), "session"))))),
			console.Panel("Access",
				act("code", "", button("Issue a reset code"), "Whoever has the code can set a password and an address, once, within 7 days. Be sure who is asking."),
				act("sign-out", "", button("Sign out everywhere"), "Ends every session. The password stays as it is."),
				g.If(a.ID != v.caller.ID, role))),
		games,
		g.If(len(cases) > 0, console.Panel("Cases", v.caseGrid(cases, ""))),
	}, cmp.Or(sessionsErr, err)
}

func (v *visit) pursePanel(l *league.League, a account.Account) (g.Node, error) {
	profile, profileErr := l.Profile(v.ctx, a.ID)
	purse, purseErr := l.Bank.Purse(v.ctx, a.ID)
	entries, err := l.Bank.Ledger(v.ctx, a.ID, 0, ledgerShown)
	theme, gift := l.Edition().Pack.Theme(""), v.form("accounts/"+a.ID+"?game="+l.Game, "grant", l.Game)
	return console.Panel(title(l),
		Dl(Class("tiles"),
			tile("Rating", fmt.Sprint(profile.Rating), fmt.Sprintf("%s, won %d of %d", profile.Rank.Name.In(theme), profile.Won, profile.Played)),
			tile("Level", fmt.Sprint(profile.Level), balance.Count(profile.XP, "")+" XP"),
			g.Map(l.Content.Currencies, func(c service.Currency) g.Node {
				return tile(c.Name.In(theme), balance.Count(purse.Balances[c.ID], ""), "")
			})),
		grid("Ledger", "Nothing has been earned or spent.", []string{"Entry", "Time", "For", "Change"}, entries, func(e economy.Entry) g.Node {
			return Tr(Td(Class("muted"), g.Textf("%d", e.Seq)), Td(console.When(e.At)), Td(g.Text(e.Reason+" "), g.If(e.Reason != economy.ForGrant, Code(g.Text(e.Subject)))), Td(Class("prose"), g.Text(change(e))))
		}),
		Details(Class("offer"), g.If(gift.typed != nil, g.Attr("open")), Summary(g.Text("Give something, such as amends for an outage")),
			// The id makes a form that is sent twice pay once.
			gift.draw(hidden("id", rand.Text()), gift.reward(l, service.Reward{}), buttons(button("Give", primary)))),
	), cmp.Or(profileErr, purseErr, err)
}

// change sums up an entry. Cards are counted, since a starter brings dozens.
func change(e economy.Entry) string {
	var parts []string
	var cards int
	for _, line := range e.Lines {
		switch line.Kind {
		case economy.Card:
			cards += line.Amount
		case economy.Currency, economy.Cosmetic:
			parts = append(parts, fmt.Sprintf("%+d %s", line.Amount, line.Item))
		default:
			parts = append(parts, strings.Join(strings.Fields(fmt.Sprintf("%+d %s %s", line.Amount, line.Item, line.Kind)), " "))
		}
	}
	if cards > 0 {
		parts = append(parts, "+"+balance.Count(cards, "card"))
	}
	return strings.Join(parts, ", ")
}

func changeAccount(v *visit) (string, error) {
	a, err := account.Find(v.ctx, v.Hall.Store, v.r.PathValue("id"))
	if err != nil {
		return "", err
	}
	back := "accounts/" + a.ID + "?done="
	switch v.field("do") {
	case "code":
		code, err := v.Accounts.IssueClaim(v.ctx, v.caller.ID, a.ID)
		game, _ := v.Accounts.Game("")
		v.news = console.Notice(console.Good, P(Class("code"), g.Text(code)),
			P(g.Textf("This is shown only now, and voids any earlier code. It is to be entered at %s%s/claim.", v.Accounts.Site, game)))
		return "", err
	case "sign-out":
		return back + "signed-out", v.Accounts.EndSessions(v.ctx, v.caller.ID, a.ID)
	case "role":
		return back + "saved", v.Accounts.Grant(v.ctx, v.caller.ID, a.ID, account.Role(v.field("of")))
	case "grant":
		l, err := v.league()
		if err != nil {
			return "", err
		}
		gift, err := v.reward(l)
		if err == nil {
			_, err = l.Bank.Grant(v.ctx, v.caller.ID, a.ID, v.field("id"), gift)
		}
		return back + "granted", err
	}
	return "", v.unknownAction()
}
