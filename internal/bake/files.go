package bake

import (
	"errors"
	"io"
	"io/fs"
	"strings"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/picture"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// packFile checks a picture, adds it to the pack and returns its name there.
func (c *compiler) packFile(n *source.Node) string {
	f := c.folders[n.At.File]
	name := artDir + "/" + strings.TrimPrefix(strings.ReplaceAll(n.Text, `\`, "/"), artDir+"/")
	if packed, ok := c.packed[f.File(name)]; ok {
		return packed
	}
	if !fs.ValidPath(name) {
		c.findings.Addf(n.At, "missing-file", n.Text, "%q is not a path inside %s/", n.Text, artDir)
		return ""
	}
	data, err := readPicture(f, name)
	if err != nil {
		var known []string
		for _, name := range f.list(artDir) {
			known = append(known, strings.TrimPrefix(name, artDir+"/"))
		}
		c.findings.Addf(n.At, "missing-file", n.Text, "cannot read %s: %v%s", name, err, finding.Hint(n.Text, known))
		return ""
	}
	c.packed[f.File(name)] = ""
	info, err := picture.Check(data)
	if refusal, ok := errors.AsType[*picture.Error](err); ok {
		c.findings.Addf(finding.Place{File: f.File(name), Line: refusal.Line, Column: refusal.Column}, "bad-picture", n.Text, "%s", refusal.Message)
		return ""
	}
	packed := pack.FileName(info.Data, info.Ext)
	c.files[packed], c.packed[f.File(name)] = info.Data, packed
	return packed
}

func readPicture(f Folder, name string) ([]byte, error) {
	file, err := f.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, picture.MaxBytes+1))
}
