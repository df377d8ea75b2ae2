package canon

import (
	"testing"
	"testing/fstest"
)

func TestBooksAreFoundByAnyNameInAnyEncoding(t *testing.T) {
	library := Open(fstest.MapFS{
		"latin.txt":     {Data: []byte("The caf\xe9\r\nwas \x93shut\x94.")},
		"old/wide.txt":  {Data: []byte("\xff\xfec\x00a\x00f\x00\xe9\x00 \x00w\x00a\x00s\x00 \x00s\x00h\x00u\x00t\x00")},
		"salt-road.md":  {Data: []byte("\ufeff# The Salt Way\r\rThe cafe\u0301 was shut.")},
		"twice.txt":     {Data: []byte("café was shut")},
		"twice.md":      {Data: []byte("café was shut")},
		"picture.txt":   {Data: []byte("\x89PNG\x00")},
		".hidden/a.txt": {Data: []byte("café was shut")},
	})
	for name, want := range map[string]string{
		"latin.txt": "", "LATIN": "", "old/wide.txt": "", "wide.txt": "", "Salt Road": "", "The Salt Way": "", "twice.md": "",
		"twice": UnknownBook, "a.txt": UnknownBook, "picture.txt": BadBook, "": BadCitation,
	} {
		if check := library.Verify(Citation{Book: name, Quote: "café was shut"}); check.Code != want {
			t.Errorf("%q: %+v", name, check)
		}
	}
}
