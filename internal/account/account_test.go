package account_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/nickname"
	"github.com/deckwright/deckwright/internal/store"
)

func registering(w *town) {
	ctx := w.Context()
	for _, email := range []string{"", "north", "north@localhost", "North <north@example.org>", "a@example.org\r\nBcc: b@example.org", "a\x00@example.org", "\xff@example.org", "a@[192.0.2.1]"} {
		w.refused(account.BadEmail, w.Register(ctx, home, email, "North", password))
	}
	for _, weak := range []string{"too short", "1234567890", "Password123!", "abababababab", north, strings.Repeat("long words", 26)} {
		w.refused(account.BadPassword, w.Register(ctx, home, north, "North", weak))
	}
	w.refused(nickname.Bad, w.Register(ctx, home, north, " ", password))

	w.must(w.Register(ctx, home, " North@Example.org ", "North", password))
	letter := w.mail(north)
	if letter.Link() != "https://cards.example.org/cards/verify?token="+letter.Token() || letter.From != "cards@example.org" {
		w.Fatalf("the mail is %+v", letter)
	}
	if stored := w.stored(); strings.Contains(stored, letter.Token()) || strings.Contains(stored, password) || strings.Contains(stored, home.Source) {
		w.Errorf("a secret or a source is stored as it is:\n%s", stored)
	}
	w.refused(account.BadCode, failed(w.Reset(ctx, home, letter.Token(), other)))
	if got := w.race(8, func(s *account.Service, _ int) error { return failed(s.Verify(ctx, home, letter.Token())) }); got[success] != 1 || got[account.BadCode] != 7 {
		w.Errorf("one link followed eight times gave %v", got)
	}
	account.SetCost(w.T, 16)
	if a := w.in(w.SignIn(ctx, home, "NORTH@example.org", password)).Account; a.Email != north || a.Name != "North" || a.Admin() {
		w.Errorf("the account is %+v", a)
	}
	if !strings.Contains(w.stored(), "m=16,") {
		w.Error("the hash was not brought up to today's cost")
	}

	w.must(w.Register(ctx, home, south, "South", password))
	w.pass(24 * time.Hour)
	w.refused(account.BadCode, failed(w.Verify(ctx, home, w.mail(south).Token())))
	if w.must(w.Sweep(ctx)); strings.Contains(w.stored(), south) {
		w.Error("an address that was never confirmed is still stored")
	}
}

func nothingTellsWhoIsRegistered(w *town) {
	ctx := w.Context()
	w.join(north)
	var stories []string
	for _, email := range []string{north, south} {
		story := fmt.Sprintln(w.Forgot(ctx, home, email), w.Register(ctx, home, email, "West", other))
		for range 11 {
			story += fmt.Sprintln(w.SignIn(ctx, home, email, other))
		}
		stories = append(stories, story)
	}
	if stories[0] != stories[1] || !strings.Contains(stories[0], "too many tries") {
		w.Errorf("a known address got\n%s\nand an unknown one\n%s", stories[0], stories[1])
	}
	if subjects := w.mail(north).Subject + w.mail(north).Subject; !strings.Contains(subjects, "already have") || !strings.Contains(subjects, "new password") {
		w.Errorf("the owner was sent %q", subjects)
	}
	if w.mail(south); w.smtp.Unread() != 0 {
		w.Error("an unknown address was sent a way to reset a password")
	}
	w.in(w.SignIn(ctx, account.Visitor{Source: "elsewhere"}, north, password))
}

func anAddressCannotBeSquattedOn(w *town) {
	ctx := w.Context()
	w.must(w.Register(ctx, home, north, "Squatter", other))
	squatters := w.mail(north).Token()
	w.join(north)
	w.refused(account.BadCode, failed(w.Verify(ctx, home, squatters)))
	w.refused(account.WrongPassword, failed(w.SignIn(ctx, home, north, other)))
}

func sessions(w *town) {
	ctx := w.Context()
	first, rival := w.join(north), w.join(south)
	id, returning := first.Account.ID, home
	returning.Token = first.Token
	second := w.in(w.SignIn(ctx, returning, north, password))
	if w.whose(first.Token) != "" || w.whose(second.Token) != id || strings.Contains(w.stored(), second.Token) {
		w.Error("signing in did not renew the session, or its token is stored")
	}
	w.pass(time.Minute)
	phone := w.in(w.SignIn(ctx, account.Visitor{Agent: "A phone\x00"}, north, password))
	listed, err := w.Sessions(ctx, id, second.Token)
	if w.must(err); len(listed) != 2 || listed[0].Agent != "A phone" || listed[0].Current || !listed[1].Current {
		w.Fatalf("the sessions are %+v", listed)
	}
	w.refused(account.UnknownSession, w.EndSession(ctx, rival.Account.ID, listed[0].ID))
	w.must(w.EndSession(ctx, id, listed[0].ID))
	w.must(w.SignOut(ctx, rival.Token))
	if w.whose(phone.Token) != "" || w.whose(rival.Token) != "" || w.whose(second.Token) != id {
		w.Error("the wrong sessions have ended")
	}
	if w.pass(account.SessionLife); w.whose(second.Token) != "" {
		w.Error("a session outlived its time")
	}
	for range 22 {
		w.in(w.SignIn(ctx, home, north, password))
	}
	if listed, _ := w.Sessions(ctx, id, ""); len(listed) != 20 {
		w.Errorf("there are %d sessions", len(listed))
	}
}

func resetting(w *town) {
	ctx := w.Context()
	before := w.join(north)
	ask := func() string {
		w.must(w.Forgot(ctx, home, north))
		return w.mail(north).Token()
	}
	late := ask()
	w.pass(time.Hour)
	w.refused(account.BadCode, failed(w.Reset(ctx, home, late, other)))
	token, spare := ask(), ask()
	for range 10 {
		w.refused(account.WrongPassword, failed(w.SignIn(ctx, home, north, other)))
	}
	w.refused(account.BadPassword, failed(w.Reset(ctx, home, token, "short")))
	if got := w.race(6, func(s *account.Service, _ int) error { return failed(s.Reset(ctx, home, token, other)) }); got[success] != 1 {
		w.Errorf("one link used six times gave %v", got)
	}
	w.refused(account.BadCode, failed(w.Reset(ctx, home, spare, password)))
	w.refused(account.WrongPassword, failed(w.SignIn(ctx, home, north, password)))
	w.in(w.SignIn(ctx, home, north, other))
	if w.whose(before.Token) != "" || !strings.Contains(w.mail(north).Subject, "password has changed") {
		w.Error("the old session lives, or the owner was not told")
	}
}

func changing(w *town) {
	ctx := w.Context()
	before := w.join(north)
	id, rival := before.Account.ID, w.join(south)
	w.refused(account.WrongPassword, failed(w.ChangePassword(ctx, home, id, other, other)))
	w.refused(account.WrongPassword, w.ChangeEmail(ctx, home, id, other, "west@example.org"))

	w.must(w.ChangeEmail(ctx, home, id, password, south))
	w.refused(account.BadCode, failed(w.Verify(ctx, home, w.mail(south).Token())))
	w.must(w.ChangeEmail(ctx, home, id, password, "wets@example.org"))
	w.must(w.ChangeEmail(ctx, home, id, password, "west@example.org"))
	w.refused(account.BadCode, failed(w.Verify(ctx, home, w.mail("wets@example.org").Token())))
	w.must(w.Forgot(ctx, home, north))
	toOld := w.mail(north).Token()
	toNew := w.mail("west@example.org").Token()
	w.refused(account.SignedOut, failed(w.Verify(ctx, home, toNew)))
	w.refused(account.SignedOut, failed(w.Verify(ctx, account.Visitor{Token: rival.Token}, toNew)))
	if before = w.in(w.Verify(ctx, account.Visitor{Token: before.Token}, toNew)); before.Account.ID != id || before.Account.Email != "west@example.org" {
		w.Errorf("the account is %+v", before.Account)
	}
	w.refused(account.BadCode, failed(w.Reset(ctx, home, toOld, other)))
	if !strings.Contains(w.mail(north).Subject, "address has changed") {
		w.Error("the old address was not told")
	}

	after := w.in(w.ChangePassword(ctx, home, id, password, other))
	if w.whose(before.Token) != "" || w.whose(after.Token) != id {
		w.Error("a new password did not renew the sessions")
	}
	w.must(w.Rename(ctx, id, "  Far   West "))
	if a := w.in(w.SignIn(ctx, home, "west@example.org", other)).Account; a.Name != "Far West" {
		w.Errorf("the name is %q", a.Name)
	}
}

func throttling(w *town) {
	ctx := w.Context()
	w.join(north)
	from := func(i int) account.Visitor { return account.Visitor{Source: fmt.Sprint("source ", i)} }
	expect := func(what string, got map[string]int, code string, passed int) {
		if w.Helper(); got[code] != passed || len(got) != 2 || got[account.Throttled] == 0 {
			w.Errorf("%s gave %v", what, got)
		}
	}
	expect("one source at one address", w.race(16, func(s *account.Service, _ int) error { return failed(s.SignIn(ctx, home, north, other)) }), account.WrongPassword, 10)
	w.refused(account.Throttled, failed(w.SignIn(ctx, home, north, password)))
	w.in(w.SignIn(ctx, from(0), north, password))
	expect("many sources at one address", w.race(48, func(s *account.Service, i int) error { return failed(s.SignIn(ctx, from(i), north, other)) }), account.WrongPassword, 40)
	w.pass(time.Hour)
	w.in(w.SignIn(ctx, home, north, password))

	w.Guesses, w.replica.Guesses, w.Letters, w.replica.Letters = 6, 6, 7, 7
	address := func(i int) string { return fmt.Sprint(i, south) }
	expect("one source at many addresses", w.race(9, func(s *account.Service, i int) error { return failed(s.SignIn(ctx, home, address(i), other)) }), account.WrongPassword, 6)
	expect("claim codes", w.race(9, func(s *account.Service, _ int) error { return failed(s.Claim(ctx, from(99), "x", "", other)) }), account.BadCode, 6)
	expect("mail to one address", w.race(9, func(s *account.Service, i int) error { return s.Forgot(ctx, from(i), south) }), success, 5)
	expect("mail from one source", w.race(9, func(s *account.Service, i int) error { return s.Forgot(ctx, home, address(i)) }), success, 7)
}

func claiming(w *town) {
	ctx := w.Context()
	thief := w.join(north)
	issue := func() string {
		code, err := w.IssueClaim(ctx, account.Operator, thief.Account.ID)
		w.must(err)
		return code
	}
	late := issue()
	w.pass(7 * 24 * time.Hour)
	w.refused(account.BadCode, failed(w.Claim(ctx, home, late, "", other)))
	replaced, code := issue(), issue()
	w.pass(7*24*time.Hour - time.Second)
	w.refused(account.BadCode, failed(w.Claim(ctx, home, replaced, "", other)))
	w.refused(account.BadEmail, failed(w.Claim(ctx, home, code, "south", other)))
	typed := strings.ToLower(strings.NewReplacer("-", " ", "O", "0").Replace(code))
	if got := w.race(8, func(s *account.Service, _ int) error { return failed(s.Claim(ctx, home, typed, south, other)) }); got[success] != 1 {
		w.Errorf("one code used eight times gave %v", got)
	}
	w.in(w.Verify(ctx, account.Visitor{Token: w.in(w.SignIn(ctx, home, north, other)).Token}, w.mail(south).Token()))
	if w.in(w.SignIn(ctx, home, south, other)).Account.ID != thief.Account.ID || w.whose(thief.Token) != "" {
		w.Error("the account was not taken back")
	}
	if entries, _ := audit.Latest(ctx, w.Store, 9, 0); len(entries) != 3 || entries[0].Seq != 3 || entries[0].Action != "account.reset-code" {
		w.Errorf("the audit log has %+v", entries)
	}
}

func ticketsAndRoles(w *town) {
	ctx := w.Context()
	login := w.join(north)
	id := login.Account.ID
	ticket := w.Ticket(id, "ABCDEF")
	if holder, err := w.replica.Redeem(ticket, "ABCDEF"); holder != id {
		w.Errorf("another replica took the ticket for %q: %v", holder, err)
	}
	refuse := func(ticket, room string) {
		w.Helper()
		_, err := w.Redeem(ticket, room)
		w.refused(account.BadTicket, err)
	}
	refuse(ticket, "ABCDEG")
	refuse("x"+ticket, "ABCDEF")
	refuse(strings.Replace(ticket, ".", ".9", 1), "ABCDEF")
	refuse("", "ABCDEF")
	w.pass(2 * time.Minute)
	refuse(ticket, "ABCDEF")

	w.must(w.Grant(ctx, account.Operator, id, account.Admin))
	if a, _ := w.replica.Authenticate(ctx, login.Token); !a.Admin() {
		w.Error("the open session does not have the role")
	}
	w.refused(account.BadRole, w.Grant(ctx, id, id, account.Player))
	w.refused(account.BadRole, w.Grant(ctx, account.Operator, id, "king"))
	w.refused(account.Unknown, w.Grant(ctx, account.Operator, "nobody\x00", account.Admin))
	for text, want := range map[string]int{"": 1, "NOR": 1, id: 1, "%": 0, "n_rth": 0, "\x00\xff!": 0} {
		if found, err := w.Search(ctx, text, 5); err != nil || len(found) != want {
			w.Errorf("a search for %q found %d: %v", text, len(found), err)
		}
	}

	w.refused(account.WrongPassword, failed(w.SignInOperator(ctx, home, "")))
	first, second := w.in(w.SignInOperator(ctx, home, operatorToken)), w.in(w.SignInOperator(ctx, home, operatorToken))
	w.must(w.SignOut(ctx, first.Token))
	if w.whose(operatorToken) != account.Operator || w.whose(first.Token) != "" || w.whose(second.Token) != account.Operator {
		w.Error("the operator's sessions are not as they should be")
	}
	if w.replica.OperatorToken = ""; w.whose(second.Token)+w.whose(operatorToken)+w.whose("") != "" {
		w.Error("the operator is still let in once the token has been withdrawn")
	}
}

func leaving(w *town) {
	ctx := w.Context()
	var refusal error
	var made string
	w.replica.Hold(account.Holding{Created: func(_ context.Context, _ *store.Tx, a account.Account) error { made = a.ID; return nil }})
	w.Hold(account.Holding{
		Name:   "medals",
		Export: func(_ context.Context, _ store.Reader, id string) (any, error) { return "those of " + id, nil },
		Delete: func(context.Context, *store.Tx, string) error { return refusal },
	})
	login := w.join(north)
	id := login.Account.ID
	if all, err := w.Export(ctx, id); err != nil || all["medals"] != "those of "+made || all["account"].(account.Account).Email != north {
		w.Errorf("the export is %v: %v", all, err)
	}
	w.must(w.Forgot(ctx, home, north))
	reset := w.mail(north).Token() // now, as letters may overtake each other
	w.refused(account.WrongPassword, w.Delete(ctx, home, id, "North"))
	refusal = errors.New("not yet")
	if w.refused("not yet", w.Delete(ctx, home, id, password)); w.whose(login.Token) != id {
		w.Error("a deletion that was refused still ended the session")
	}
	refusal = nil
	w.must(w.Delete(ctx, home, id, password))
	if stored := w.stored(); w.whose(login.Token) != "" || strings.Contains(stored, north) || strings.Contains(stored, "North") || strings.Contains(stored, "argon2") {
		w.Errorf("after deletion this is stored:\n%s", stored)
	}
	w.refused(account.BadCode, failed(w.Reset(ctx, home, reset, other)))
	if !strings.Contains(w.mail(north).Subject, "deleted") || w.join(north).Account.ID == id {
		w.Error("the owner was not told, or the address leads to the old account")
	}
}
