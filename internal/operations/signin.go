package operations

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/route"
)

func signInPage(v *visit) (g.Group, error) {
	v.title = "Sign in"
	next := hidden("next", route.Next(v.r, "/operations"))
	byPassword, byToken := v.form("sign-in", "password", ""), v.form("sign-in", "token", "")
	token := muted("This server has no operator token. Start it with --operator-token to sign in without an account.")
	if v.Accounts.OperatorToken != "" {
		token = byToken.draw(next, console.Field("Operator token", Input(Name("token"), Type("password"), Required(), AutoComplete("off"))),
			buttons(button("Use the token")))
	}
	return g.Group{
		console.Heading("Sign in", "The Studio and operations are for admins. On the server, deckwright admin grant EMAIL makes one."),
		Div(Class("columns"),
			console.Panel("With an admin's account", byPassword.draw(next,
				byPassword.text("Email address", "email", "", Type("email"), Required(), AutoComplete("username")),
				console.Field("Password", Input(Name("password"), Type("password"), Required(), AutoComplete("current-password"))),
				buttons(button("Sign in", primary)))),
			console.Panel("As the operator", token)),
	}, nil
}

func signIn(v *visit) (string, error) {
	var login account.Login
	var err error
	if v.field("do") == "token" {
		login, err = v.Accounts.SignInOperator(v.ctx, route.Visitor(v.r), v.field("token"))
	} else {
		login, err = v.Accounts.SignIn(v.ctx, route.Visitor(v.r), v.field("email"), v.r.PostFormValue("password"))
	}
	if err != nil {
		return "", err
	}
	if route.SignIn(v.w, v.r, login); !login.Account.Admin() {
		return "", dw.Errorf(account.NotAdmin, "you are signed in, but that account is not an admin's")
	}
	return route.Next(v.r, "/operations"), nil
}

func signOut(v *visit) (string, error) {
	route.SignOut(v.w, v.r)
	return "sign-in", v.Accounts.SignOut(v.ctx, route.Token(v.r))
}
