package studio

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/packfile"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/pack"
)

// A Publication is a revision that was published from the Studio. It never changes.
type Publication struct {
	Format int `json:"format"`
	// Origin is the gameplay hash of the folder that it was made from, and Look its presentation hash.
	Origin   string `json:"origin"`
	Look     string `json:"look"`
	Gameplay string `json:"gameplay"`
	Pictures string `json:"pictures"` // a digest
	Note     string `json:"note,omitempty"`
	// Cards are all that differ from the folder's, and Fresh the ids of those that it changed.
	Cards []Patch  `json:"cards"`
	Fresh []string `json:"fresh"`

	Number int       `json:"-"`
	Actor  string    `json:"-"`
	Made   time.Time `json:"-"`

	text []byte  // of its gameplay
	game dw.Game // nil if this program cannot play it
}

// A Patch is how a published card differs from the folder's.
type Patch struct {
	ID         string         `json:"id"`
	Fields     map[string]any `json:"fields"`
	Deprecated bool           `json:"deprecated,omitempty"`
}

// A library is a game's publications as a server has them. It is replaced, never changed.
type library struct {
	all     []*Publication // the oldest first
	live    *Publication   // nil while the folder's own content is
	edition *edition.Edition
}

// unpack reads one of the Studio's JSON columns.
func unpack(body string, into any) error {
	var head struct{ Format int }
	if err := json.Unmarshal([]byte(body), &head); err != nil {
		return err
	} else if head.Format != format {
		return fmt.Errorf("the Studio's tables hold format %d, but this program reads format %d", head.Format, format)
	}
	return json.Unmarshal([]byte(body), into)
}

func scanPublication(rows *sql.Rows, p *Publication) error {
	var body string
	var made int64
	if err := rows.Scan(&p.Number, &body, &p.text, &p.Actor, &made); err != nil {
		return err
	}
	p.Made = time.UnixMilli(made)
	return unpack(body, p)
}

// build returns the rules under a pack's or a revision's text.
func build(spec *pack.Spec, text []byte) (p *pack.Pack, g dw.Game, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the rules panicked on this content: %v", cause)
		}
	}()
	if p, err = pack.Decode(text); err == nil {
		g, err = spec.Build(p)
	}
	return p, g, err
}

// WithPublished returns editions that also know every revision published to a database.
// One that is damaged only fails its own records.
func WithPublished(ctx context.Context, from store.Reader, editions []*edition.Edition) ([]*edition.Edition, error) {
	texts, err := store.List(ctx, from, store.Column[[]byte], `SELECT gameplay FROM studio_publications ORDER BY made DESC`)
	editions = slices.Clone(editions)
	for i, e := range editions {
		if e.App.Spec == nil {
			continue
		}
		var games []dw.Game
		for _, text := range texts {
			if _, g, err := build(e.App.Spec, text); err == nil {
				games = append(games, g)
			}
		}
		editions[i] = e.Next(e.Pack, e.Game, games...)
	}
	return editions, err
}

// refresh costs one small query unless something has been published.
func (s *Studio) refresh(ctx context.Context) error {
	type head struct {
		key    string
		number int
	}
	heads, err := store.List(ctx, s.Store, func(rows *sql.Rows, h *head) error { return rows.Scan(&h.key, &h.number) },
		`SELECT game, MAX(number) FROM studio_publications GROUP BY game`)
	for _, g := range s.games {
		if slices.ContainsFunc(heads, func(h head) bool { return h.key == g.key && h.number > len(g.library.Load().all) }) {
			err = errors.Join(err, g.restock(ctx))
		}
	}
	return err
}

func (g *Game) restock(ctx context.Context) error {
	g.refreshing.Lock()
	defer g.refreshing.Unlock()
	old := g.library.Load()
	fresh, err := store.List(ctx, g.Store, scanPublication,
		`SELECT number, body, gameplay, actor, made FROM studio_publications WHERE game = $1 AND number > $2 ORDER BY number`, g.key, len(old.all))
	if err != nil || len(fresh) == 0 {
		return err
	}
	next := &library{all: slices.Clone(old.all), edition: old.edition}
	for _, p := range fresh {
		if _, p.game, err = build(g.shipped.App.Spec, p.text); err != nil {
			g.Log.ErrorContext(ctx, "a publication cannot be played", "game", g.ID, "publication", p.Number, "error", err)
		}
		next.all = append(next.all, &p)
	}
	if g.OnDisk() { // the folder is what is played
		next.live = next.all[len(next.all)-1]
	} else if err := g.shelve(ctx, next); err != nil {
		return err
	} else {
		g.Shelf.Replace(old.edition, next.edition)
	}
	g.library.Store(next)
	return nil
}

// shelve makes the edition of the newest publication that was made from this gameplay.
// A folder with other gameplay is newer than what was published over its forerunner.
func (g *Game) shelve(ctx context.Context, l *library) error {
	var games []dw.Game
	for _, p := range slices.Backward(l.all) {
		if p.game != nil {
			games = append(games, p.game)
		}
		if l.live == nil && p.Origin == g.shipped.Pack.GameplayHash {
			l.live = p
		}
	}
	l.edition = g.shipped.Next(g.shipped.Pack, g.shipped.Game, games...)
	var text []byte
	if l.live == nil {
		g.Log.WarnContext(ctx, "the content has changed since the Studio's last publication, and is served instead of it", "game", g.ID)
	} else if stored, err := g.packOf(ctx, l.live); err != nil {
		return err
	} else if p, game, current, err := g.current(l.live, stored); err != nil {
		g.Log.ErrorContext(ctx, "the latest publication cannot be served", "game", g.ID, "publication", l.live.Number, "error", err)
		l.live = nil
	} else {
		l.edition, text = g.shipped.Next(p, game, games...), current
	}
	l.edition.Former = g.formerEditions(l, text)
	return nil
}

func (g *Game) packOf(ctx context.Context, p *Publication) ([]byte, error) {
	return store.First(store.List(ctx, g.Store, store.Column[[]byte], `SELECT pack FROM studio_publications WHERE game = $1 AND number = $2`, g.key, p.Number))
}

// current returns a publication's pack. If the folder has had new themes or words since,
// as after an upgrade, it is baked again with them, and must play the same.
func (g *Game) current(published *Publication, text []byte) (*pack.Pack, dw.Game, []byte, error) {
	if published.Look != g.shipped.Pack.PresentationHash {
		o, err := g.source()
		if err != nil {
			return nil, nil, nil, err
		}
		baked, err := o.with(o.under(published)).Compile()
		if err != nil {
			return nil, nil, nil, err
		}
		text = baked.Text()
	}
	p, game, err := build(g.shipped.App.Spec, text)
	if err == nil && p.GameplayHash != published.Gameplay {
		err = errors.New("its gameplay is not what was checked")
	}
	return p, game, text, err
}

// under returns the folder's cards as a publication, which may be nil, has them.
func (o *origin) under(p *Publication) (cards []Card) {
	seen := map[string]bool{"": true}
	for _, card := range o.cards {
		if !seen[card.ID()] {
			cards, seen[card.ID()] = append(cards, card), true
		}
	}
	if p == nil {
		return cards
	}
	for _, patch := range p.Cards {
		if at := slices.IndexFunc(cards, func(c Card) bool { return c.ID() == patch.ID }); at >= 0 {
			cards[at] = cards[at].patched(patch.Fields)
		} else if patch.Fields["id"] != nil {
			cards = append(cards, patch.Fields)
		}
	}
	return cards
}

// formerEditions gives older gameplay today's names and pictures, which are the ones being
// served. live is the text of the pack, or nil if that is the folder's own.
func (g *Game) formerEditions(l *library, live []byte) func(string) *edition.Edition {
	var made sync.Map
	return func(hash string) *edition.Edition {
		open, _ := made.LoadOrStore(hash, sync.OnceValue(func() *edition.Edition {
			o, err := g.source()
			if err != nil {
				return nil
			}
			revisions, look := g.revisions(l, o), live
			at := slices.IndexFunc(revisions, func(r Revision) bool { return r.Gameplay == hash })
			if at < 0 {
				return nil
			}
			if look == nil {
				look = o.baked.Text()
			}
			p, game, err := build(g.shipped.App.Spec, joined(revisions[at].text, look))
			if err != nil {
				return nil
			}
			return l.edition.Next(p, game)
		}))
		return open.(func() *edition.Edition)()
	}
}

// joined returns the pack that has one's gameplay and another's presentation.
func joined(gameplay, presentation []byte) []byte {
	var play, look struct{ Gameplay, Presentation json.RawMessage }
	_, _ = json.Unmarshal(gameplay, &play), json.Unmarshal(presentation, &look) // damage shows when the result is read
	text, _ := packfile.Encode(play.Gameplay, look.Presentation)
	return text
}

// Name is what the Studio calls it.
func (p *Publication) Name() string { return "Publication " + strconv.Itoa(p.Number) }
