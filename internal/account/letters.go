package account

import (
	"strings"

	"github.com/deckwright/deckwright/internal/mail"
)

// A letter holds nothing that a visitor typed, so it cannot carry a stranger's message.
type letter struct {
	subject, text string
	page          string // of the game, that {link} leads to
}

var (
	welcome = letter{"Confirm your address for {game}", `Welcome to {game}. To finish making your account, open this link:

{link}

It works once, within 24 hours. If you did not ask for an account, do not open it: none will be made.`, "verify"}

	alreadyRegistered = letter{"You already have a {game} account", `Somebody, probably you, asked to use this address for {game}. It has an account already, and nothing has changed.

If you have forgotten your password, choose a new one here:

{link}

The link works once, within an hour.`, "reset"}

	newAddress = letter{"Confirm your new address for {game}", `To use this address for your {game} account, open this link where you are signed in:

{link}

It works once, within 24 hours. If you did not ask for this, you need do nothing.`, "verify"}

	forgotten = letter{"Choose a new password for {game}", `To choose a new password for {game}, open this link:

{link}

It works once, within an hour. If you did not ask for it, your password stays as it is.`, "reset"}

	passwordChanged = letter{"Your {game} password has changed", `The password of your {game} account has been changed, and every other device has been signed out.

If that was not you, take the account back here:

{link}`, "forgot"}

	addressChanged = letter{"Your {game} address has changed", `Your {game} account now has another address, and mail will no longer come to this one.

If that was not you, ask the people who run the server for a claim code, and enter it here:

{link}`, "claim"}

	discordLinked = letter{"Discord has been linked to your {game} account", `Your {game} account can now be signed in to with Discord.

If that was not you, unlink it and change your password here:

{link}`, "settings"}

	farewell = letter{"Your {game} account has been deleted", `Your {game} account has been deleted, with its collection, decks and progress. This is the last mail that we will send.`, ""}
)

// write makes its link from the configured address, never from anything in the request.
func (s *Service) write(v Visitor, to string, l letter, token string) {
	if to == "" {
		return
	}
	game, title := s.Game(v.Game)
	link := s.Site + game + "/" + l.page
	if token != "" {
		link += "?token=" + token
	}
	fill := strings.NewReplacer("{game}", title, "{link}", link)
	s.Post.Send(mail.Letter{To: to, Subject: fill.Replace(l.subject), Text: fill.Replace(l.text) + "\n"})
}
