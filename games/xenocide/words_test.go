package xenocide_test

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/internal/local"
)

var banned = regexp.MustCompile(`(?i)[♥♦♣♠⟦]|\b(player|game|enem(y|ies)|royal|boss(es)?|castle|jack|queen|king|health|HP|hit point|` +
	`attack|counterattack|damage?|draw pile|tavern|discard|suit|heart|diamond|club|spade|immune|immunity|shield|jester|joker|` +
	`ace|animal companion|combo)(s|d|ed|ing)?\b`)

// exceptions are the theme's words that no page of Xenocide shows.
var exceptions = map[string]bool{"home.tagline": true}

var (
	tag         = regexp.MustCompile(`<[^>]*>`)
	spoken      = regexp.MustCompile(` (?:title|aria-label|data-offline|data-unstored)="([^"]*)"`)
	control     = regexp.MustCompile(` data-(move|pick)="([^"]*)"`)
	state       = regexp.MustCompile(`data-revision="(\d+)" data-picks="\[(.*?)\]"`)
	placeholder = regexp.MustCompile(`\{[^|}]*`)
)

func mustSpeakTheWorld(t *testing.T, where, text string) {
	t.Helper()
	if at := banned.FindStringIndex(text); at != nil {
		t.Fatalf("%s has a banned or missing word: %q", where, text[max(0, at[0]-40):min(len(text), at[1]+40)])
	}
}

func open(t *testing.T) *edition.Edition {
	e, err := edition.Open(xenocide.App)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestThemesHaveNoBannedWord(t *testing.T) {
	for _, theme := range open(t).Pack.Themes() {
		for key, words := range theme.Words {
			if !exceptions[key] {
				mustSpeakTheWorld(t, theme.ID+" "+key, placeholder.ReplaceAllString(words, ""))
			}
		}
		for key := range theme.Terms {
			mustSpeakTheWorld(t, theme.ID+" "+key, theme.Word(key)+" "+theme.Help(key))
		}
	}
}

// A monkey presses whatever the table offers. Every frame must be in the world's
// words, and no button that it is offered may be refused.
func TestEveryFrameSpeaksTheWorld(t *testing.T) {
	e, r := open(t), dw.NewRand(dw.Seed{})
	for descent := range effort.Of(4, 24, 400) {
		request := local.Request{
			Do: "start", Entropy: dw.SeedOf(fmt.Sprint(descent)).String(),
			Form: map[string]string{"seats": fmt.Sprint(descent%4 + 1), "bot": "greedy"},
		}
		for steps := 0; ; steps++ {
			response := local.Handle(e, request)
			for _, frame := range response.Frames {
				checkFrame(t, frame.HTML)
			}
			last := response.Frames[len(response.Frames)-1].HTML
			if strings.Contains(last, `id="ending"`) {
				break
			}
			if request = press(r, request, response, last); steps == 5000 {
				t.Fatalf("descent %d does not end", descent)
			}
		}
	}
	for _, page := range []string{"", "cards", "vault"} {
		checkFrame(t, local.Handle(e, local.Request{Do: "show", Page: page}).Frames[0].HTML)
	}
}

func checkFrame(t *testing.T, frame string) {
	t.Helper()
	text := tag.ReplaceAllString(frame, " ")
	for _, label := range spoken.FindAllStringSubmatch(frame, -1) {
		text += "\n" + label[1]
	}
	mustSpeakTheWorld(t, "a frame", strings.Join(uniqueWords(text), " "))
	if !strings.Contains(frame, `role="alert"></p>`) {
		t.Fatalf("a button was refused: %.600s", text)
	}
}

// uniqueWords keeps the pattern, which is slow, off the bulk of a frame.
func uniqueWords(text string) (words []string) {
	seen := map[string]bool{}
	for word := range strings.FieldsSeq(text) {
		if !seen[word] {
			seen[word], words = true, append(words, word)
		}
	}
	return words
}

func press(r *dw.Rand, before local.Request, response local.Response, frame string) local.Request {
	shown := state.FindStringSubmatch(frame)
	next := local.Request{Do: "show", Stored: before.Stored}
	if len(response.Store) > 0 {
		next.Stored = response.Store
	}
	_, _ = fmt.Sscan(shown[1], &next.Revision)
	controls := control.FindAllStringSubmatch(frame, -1)
	slices.SortStableFunc(controls, func(a, b []string) int { return strings.Compare(a[1], b[1]) }) // moves first
	chosen := controls[r.Intn(len(controls))]
	if controls[0][1] == "move" && r.Intn(2) == 0 {
		chosen = controls[0]
	}
	if chosen[1] == "move" {
		next.Do, next.Move = "move", html.UnescapeString(chosen[2])
		return next
	}
	picked := false
	for pick := range strings.SplitSeq(strings.ReplaceAll(shown[2], "&#34;", ""), ",") {
		if picked = picked || pick == chosen[2]; pick != chosen[2] && pick != "" {
			next.Picks = append(next.Picks, pick)
		}
	}
	if !picked {
		next.Picks = append(next.Picks, chosen[2])
	}
	return next
}

func TestRefusalsHaveNoBannedWord(t *testing.T) {
	for seats := 1; seats <= 4; seats++ {
		m, _ := dw.Start(open(t).Game, dw.Setup{Seats: seats})
		for !m.Over() {
			seat := m.ToMove().First()
			for _, move := range []string{"?", "pay", "pay GB", "H", "H+1B", "H next P9", "GB+GD", "GB pay 2B", "2B [3B]"} {
				mustSpeakTheWorld(t, move, fmt.Sprint(m.Play(seat, move), m.Play(seat+1, move)))
			}
			_ = m.Play(seat, m.Legal(seat)[0])
		}
		mustSpeakTheWorld(t, "the end", m.Play(0, "yield").Error())
	}
}
