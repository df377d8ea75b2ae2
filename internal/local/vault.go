package local

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

func (c *call) backup() backup {
	return backup{Game: c.Pack.ID, Date: c.request.Date, Profile: c.profileText(c.Edition), Match: c.matchText()}
}

func (c *call) backUp() error {
	whole := c.backup()
	whole.Archive = c.archive.text()
	var text strings.Builder
	text.WriteString(c.Words("vault.file", "title", c.Pack.Title) + "\n\n")
	for line := range slices.Chunk([]byte(whole.code()), 76) {
		text.WriteString(string(line) + "\n")
	}
	name := strings.TrimSuffix(c.Pack.ID+"-"+c.today(), "-")
	c.response.Download = &File{name + "-backup.txt", text.String()}
	return c.redraw()
}

// unpack opens a backup whole, or says why not. It also takes one save that was
// set aside, which then replaces only its own slot.
func (c *call) unpack(text string) (*saves, error) {
	b, err := readCode(text)
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "{") {
		switch b, err = c.backup(), nil; {
		case strings.Contains(text, `"profile_version"`):
			b.Profile = text
		case strings.Contains(text, `"matches"`):
			b.Archive = text
		default:
			b.Match = text
		}
	}
	if err != nil {
		return nil, errors.New(c.Words(err.Error()))
	}
	if b.Game != c.Pack.ID {
		return nil, errors.New(c.Words("vault.bad.other", "id", b.Game[:min(len(b.Game), 64)]))
	}
	s := new(saves)
	s.archive, err = readArchive(b.Archive)
	if err := cmp.Or(err, s.openMatch(c.Edition, b.Match), s.openProfile(c.Edition, b.Profile)); err != nil {
		return nil, errors.New(c.Words("vault.bad.save", "why", err.Error()+"."))
	}
	return s, nil
}

func (c *call) undoing() bool { return c.request.Do == "preview-undo" }

func (c *call) preview() (err error) {
	code := c.request.Form["code"]
	if c.undoing() {
		code = c.request.Stored[undoSlot]
	}
	c.incoming, err = c.unpack(code)
	c.show(moment{sound: "pick"})
	return err
}

func (c *call) restore() error {
	return c.replaceSaves(c.request.Form["previewed"], c.backup().code(), "vault.restored")
}

func (c *call) undo() error { return c.replaceSaves(c.request.Stored[undoSlot], "", "vault.undone") }

func (c *call) replaceSaves(code, undo, done string) error {
	incoming, err := c.unpack(code)
	if err != nil {
		return err
	}
	// Revisions only ever rise, or a tab left open might take these saves for its own.
	incoming.matchSave.Revision, incoming.profileSave.Revision = c.matchSave.Revision+1, c.profileSave.Revision
	// Archives are joined, so a restore loses no match and leaves nothing there to undo.
	joined := len(incoming.archive.Matches) > 0
	incoming.archive = c.archive.join(incoming.archive)
	if c.saves, c.notice = *incoming, c.Words(done); joined {
		c.storeArchive()
	}
	c.response.Store[undoSlot] = undo
	if c.storeMatch(); c.profile != nil {
		c.storeProfile()
	}
	c.show(moment{sound: "move", good: true})
	return nil
}

func (c *call) describe(s *saves) g.Node {
	match := c.Words("vault.match.none")
	if s.match != nil {
		match = c.Words(map[bool]string{true: "vault.match.over", false: "vault.match.open"}[s.match.Over()], "n", s.match.Len())
	}
	return g.Group{g.Iff(s.profile != nil, func() g.Node { return P(g.Text(s.profile.Summary(c.Kit))) }), P(g.Text(match))}
}

func (c *call) vault() g.Node {
	undo, changed := c.response.Store[undoSlot]
	if !changed {
		undo = c.request.Stored[undoSlot]
	}
	return Div(ID("vault"), Class("vault"),
		H2(c.Say("nav.vault")), P(Class("summary"), c.Say("vault.about")),
		g.If(undo != "", Section(ID("vault-undo"), H3(c.Say("vault.undo.title")), P(c.Say("vault.undo.about")),
			c.button("preview-undo", "vault.undo.preview"), g.Iff(c.incoming != nil && c.undoing(), func() g.Node { return c.comparison("undo") }))),
		Section(ID("vault-out"), H3(c.Say("vault.out")), c.describe(&c.saves),
			Textarea(ID("save-code"), ReadOnly(), Rows("3"), Aria("label", c.Words("vault.code")), g.Text(c.backup().code())),
			Div(Class("buttons"), c.button("backup", "vault.download", Data("primary", "")),
				Button(ID("copy"), Class("button"), Data("copy", "save-code"), Data("copied", c.Words("vault.copied")), c.Say("vault.copy"))),
			g.If(len(c.archive.Matches) > 0, P(Class("muted"), c.Say("vault.archive")))),
		Section(ID("vault-in"), H3(c.Say("vault.in")),
			Form(Data("submit", "preview"),
				Textarea(ID("code"), Name("code"), Rows("3"), g.Attr("spellcheck", "false"), Placeholder(c.Words("vault.paste")), Aria("label", c.Words("vault.paste"))),
				Div(Class("buttons"), Button(ID("preview"), Class("button"), c.Say("vault.preview")),
					Label(Class("button"), Input(ID("backup-file"), Type("file"), Data("fills", "code")), c.Say("vault.open"))),
				g.Iff(c.incoming != nil && !c.undoing(), func() g.Node { return c.comparison("restore") }))),
		g.If(len(c.request.Aside) > 0, Section(ID("vault-aside"), H3(c.Say("vault.aside")), P(c.Say("vault.aside.about")),
			Div(Class("buttons"), g.Map(c.request.Aside, func(key string) g.Node {
				return Button(Class("button"), Data("export", key), c.Say("vault.aside.save", "name", key[strings.LastIndex(key, ":")+1:]))
			})))))
}

func (c *call) comparison(do string) g.Node {
	return Div(ID("comparison"), Class("comparison"), TabIndex("-1"), Data("focus", ""),
		Input(Type("hidden"), Name("previewed"), Value(c.request.Form["code"])),
		Div(H4(c.Say("vault.now")), c.describe(&c.saves)), Div(H4(c.Say("vault.after")), c.describe(c.incoming)),
		Div(Class("buttons"), c.button(do, "vault."+do, Type("button"), Data("primary", "")), c.button("show", "vault.cancel", Type("button"))))
}
