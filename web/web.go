// Package web is a game as WebAssembly, free of server and tool code:
//
//	func main() { web.Main(mygame.App) }
//
// The command "export site" writes that program, builds it and gives it a page.
package web

import (
	"bytes"
	"encoding/json"
	"fmt"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/table"
)

// Main answers the page's calls for as long as it is open. It needs GOOS=js.
func Main(app table.App) {
	e, err := open(app)
	listen(func(call, text string) ([]byte, string, error) {
		if err != nil {
			return nil, "", err
		}
		return answer(e, call, text)
	})
}

// open prefers the content that export gave the site to that which was compiled in.
func open(app table.App) (*edition.Edition, error) {
	if packs := sitePacks(); len(packs) > 0 {
		return edition.OpenPacks(app, packs)
	}
	return edition.Open(app)
}

// An answerer takes the name of a call and its argument.
type answerer func(call, text string) (body []byte, mediaType string, err error)

func answer(e *edition.Edition, call, text string) (body []byte, mediaType string, err error) {
	defer func() { // as under a server, one bad request must not end the game
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the game failed: %v", cause)
		}
	}()
	switch call {
	case "play":
		body, err = play(e, text)
		return body, "application/json", err
	case "file":
		return e.Pack.File(text)
	case "replay":
		match, err := dw.Replay(text, e.Games()...)
		if err != nil {
			return nil, "", err
		}
		return []byte(match.Record()), "text/plain", nil
	}
	return nil, "", fmt.Errorf("there is no call %.20q", call)
}

func play(e *edition.Edition, text string) ([]byte, error) {
	var request local.Request
	if err := json.Unmarshal([]byte(text), &request); err != nil {
		return nil, fmt.Errorf("the request is not the JSON expected: %w", err)
	}
	var reply bytes.Buffer
	encoder := json.NewEncoder(&reply)
	encoder.SetEscapeHTML(false) // frames are mostly angle brackets
	err := encoder.Encode(local.Handle(e, request))
	return reply.Bytes(), err
}
