// Package packfile is the pack as it is stored. Baking writes it, and package pack reads it.
package packfile

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
)

// format is the version that this program writes.
const format = 1

const banner = "GENERATED, DO NOT EDIT. Change the source and run deckwright bake."

// A File is a pack's two halves. Each hash is of its half's compact text.
type File struct {
	Banner           string          `json:"banner"`
	Format           int             `json:"format"`
	GameplayHash     string          `json:"gameplay_hash"`
	PresentationHash string          `json:"presentation_hash"`
	Gameplay         json.RawMessage `json:"gameplay"`
	Presentation     json.RawMessage `json:"presentation"`
}

// Encode returns the text of a pack with these halves, which must marshal as JSON.
// It is the last step of baking. With no presentation it is a published revision.
func Encode(gameplay, presentation any) ([]byte, error) {
	play, err := json.Marshal(gameplay)
	look, lookErr := json.Marshal(presentation)
	if err := errors.Join(err, lookErr); err != nil {
		return nil, err
	}
	text, err := json.MarshalIndent(File{banner, format, Hash(play), Hash(look), play, look}, "", " ")
	return append(text, '\n'), err
}

// Decode refuses another format, and halves that do not match their hashes.
func Decode(text []byte) (f File, err error) {
	switch err := json.Unmarshal(text, &f); {
	case err != nil:
		return f, fmt.Errorf("it is not a pack: %w", err)
	case f.Format != format:
		return f, fmt.Errorf("it is in pack format %d, but this program reads format %d", f.Format, format)
	case hashOf(f.Gameplay) != f.GameplayHash || hashOf(f.Presentation) != f.PresentationHash:
		return f, errors.New("it does not match its hashes, so it was edited by hand or damaged")
	}
	return f, nil
}

// Hash is the hash that packs use.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

func hashOf(half json.RawMessage) string {
	var compact bytes.Buffer
	_ = json.Compact(&compact, half) // a missing half hashes as nothing, and so does not match
	return Hash(compact.Bytes())
}

// FileName returns the name that a picture has inside a pack.
func FileName(data []byte, extension string) string { return Hash(data) + extension }
