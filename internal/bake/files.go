package bake

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"strings"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/packfile"
	"github.com/deckwright/deckwright/internal/picture"
	"github.com/deckwright/deckwright/internal/source"
)

// packFile checks a picture, adds it to the pack and returns its name there.
func (c *compiler) packFile(r *source.Reference) string {
	n, f := r.Node, c.folders[r.Node.At.File]
	if card := c.owners[r]; card != nil { // it may have come from a spreadsheet
		f = card.folder
	}
	name := artDir + "/" + strings.TrimPrefix(strings.TrimPrefix(strings.ReplaceAll(n.Text, `\`, "/"), "./"), artDir+"/")
	if packed, ok := c.packed[f.File(name)]; ok {
		return packed
	}
	if !fs.ValidPath(name) {
		c.findings.Addf(n.At, "missing-file", n.Text, "%q is not a path inside %s/", n.Text, artDir)
		return ""
	}
	data, err := readPicture(f, name)
	if err != nil {
		c.findings.Addf(n.At, "missing-file", n.Text, "cannot read %s: %v%s", name, err, c.pictureHint(f, n.Text))
		return ""
	}
	c.packed[f.File(name)] = ""
	info, err := picture.Check(data)
	if err != nil {
		refusal, ok := errors.AsType[*picture.Error](err)
		if !ok {
			refusal = &picture.Error{Message: err.Error()}
		}
		c.findings.Addf(finding.Place{File: f.File(name), Line: refusal.Line, Column: refusal.Column}, "bad-picture", n.Text, "%s", refusal.Message)
		return ""
	}
	if info.Ext == ".svg" { // a checkout on Windows must bake to the same pack
		info.Data = bytes.ReplaceAll(info.Data, []byte("\r\n"), []byte("\n"))
	}
	packed := packfile.FileName(info.Data, info.Ext)
	c.files[packed], c.packed[f.File(name)] = info.Data, packed
	return packed
}

func (c *compiler) pictureHint(f Folder, name string) string {
	if len(c.findings) > maxHinted {
		return ""
	}
	return finding.Hint(name, f.Pictures())
}

func readPicture(f Folder, name string) ([]byte, error) {
	file, err := f.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, picture.MaxBytes+1))
}
