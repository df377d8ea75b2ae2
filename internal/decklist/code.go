package decklist

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"regexp"
	"slices"

	"github.com/deckwright/deckwright/pack"
)

// codeVersion is the format of the share codes that this program writes.
const codeVersion = "1"

var shareCode = regexp.MustCompile(`^([\w-]+)\.v(\d+)\.([\w-]*)$`)

// Code returns a deck's share code: GAME.v1.DATA. The data, in URL-safe base 64, is the
// leader and then each card and its copies, with a CRC-32 of the game and all that.
func Code(game string, d pack.Deck) string {
	put := func(data []byte, id string) []byte { return append(binary.AppendUvarint(data, uint64(len(id))), id...) }
	data := put(nil, d.Leader)
	for _, id := range slices.Sorted(maps.Keys(d.Cards)) {
		data = binary.AppendUvarint(put(data, id), uint64(d.Cards[id]))
	}
	return game + ".v" + codeVersion + "." + base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(data, checksum(game, data)))
}

func checksum(game string, data []byte) uint32 {
	return crc32.ChecksumIEEE(append([]byte(game), data...))
}

var errDamaged = errors.New("the share code is cut short or mistyped; copy it again")

// Decode reads a game's share code.
func Decode(game, code string) (pack.Deck, error) {
	d, parts := pack.Deck{Cards: map[string]int{}}, shareCode.FindStringSubmatch(code)
	switch {
	case parts == nil:
		return d, errDamaged
	case parts[1] != game:
		return d, fmt.Errorf("the share code is for %.40s, not %s", parts[1], game)
	case parts[2] != codeVersion:
		return d, fmt.Errorf("the share code is in format %.10s, but this program reads format %s", parts[2], codeVersion)
	}
	data, err := base64.RawURLEncoding.DecodeString(parts[3])
	end := len(data) - crc32.Size
	if err != nil || end < 1 || binary.BigEndian.Uint32(data[end:]) != checksum(game, data[:end]) {
		return d, errDamaged
	}
	r := reader{data: data[:end]}
	for d.Leader = r.text(); len(r.data) > 0; {
		if id, copies := r.text(), r.number(MaxCopies); copies > 0 {
			d.Cards[id] = copies
		}
	}
	if r.failed {
		return pack.Deck{Cards: map[string]int{}}, errDamaged
	}
	return d, nil
}

type reader struct {
	data   []byte
	failed bool
}

func (r *reader) number(most int) int {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || n > uint64(most) {
		r.data, r.failed = nil, true
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}

func (r *reader) text() (s string) {
	n := r.number(len(r.data))
	if n > len(r.data) {
		r.data, r.failed = nil, true
		return ""
	}
	s, r.data = string(r.data[:n]), r.data[n:]
	return s
}
