package bake

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// generated returns the pack and the schemas, by name.
func (b *Baked) generated() map[string][]byte {
	schema := BakedDir + "/schema/"
	files := map[string][]byte{
		edition.PackFile:      b.text,
		schema + "pack.json":  source.Schema(manifestShape),
		schema + "rules.json": source.Schema(source.ShapeOf(b.Spec.Rules)),
		schema + "cards.json": source.Schema(&source.Shape{Form: source.Sequence, Of: b.CardShape}),
		schema + "theme.json": source.Schema(themeShape),
	}
	if b.Service != nil {
		files[edition.ServiceFile], files[schema+"service.json"] = b.ServiceText(), source.Schema(serviceShape)
	}
	return files
}

// Text returns the pack as [Baked.Write] would write it.
func (b *Baked) Text() []byte { return b.text }

func (f Folder) revisions() []string {
	return slices.DeleteFunc(f.list(edition.RevisionsDir), func(name string) bool { return path.Ext(name) != ".json" })
}

// Revision returns the number under which this gameplay is published, or 0.
func (b *Baked) Revision() int {
	for _, name := range b.Folder.revisions() {
		if number, hash, ok := parseRevision(name); ok && hash == b.Pack.GameplayHash {
			return number
		}
	}
	return 0
}

func parseRevision(name string) (number int, hash string, ok bool) {
	n, _ := fmt.Sscanf(strings.TrimSuffix(path.Base(name), ".json"), "%d-%s", &number, &hash)
	return number, hash, n == 2 && number > 0
}

// Write writes the pack and schemas, and returns the files that changed. With
// publish, new gameplay also becomes the next revision. No revision is rewritten.
func (b *Baked) Write(publish bool) (changed []string, err error) {
	files := b.generated()
	if publish && b.Revision() == 0 {
		last := 0
		for _, name := range b.Folder.revisions() {
			number, _, _ := parseRevision(name)
			last = max(last, number)
		}
		files[fmt.Sprintf("%s/%04d-%s.json", edition.RevisionsDir, last+1, b.Pack.GameplayHash)] = b.revision
	}
	return b.Folder.update(files)
}

// update writes the files that differ, all or none, and returns their paths.
func (f Folder) update(files map[string][]byte) (changed []string, err error) {
	writes := map[string][]byte{}
	for _, name := range keys(files) {
		if old, _ := fs.ReadFile(f.FS(), name); !bytes.Equal(old, files[name]) {
			writes[f.File(name)], changed = files[name], append(changed, f.File(name))
		}
	}
	return changed, atomicfile.WriteAll(writes)
}

// Verify compares what the folder has baked with what its source bakes to now.
func (b *Baked) Verify() finding.List {
	var findings finding.List
	at := finding.Place{File: b.Folder.File(edition.PackFile), Line: 1}
	text, err := fs.ReadFile(b.Folder.FS(), edition.PackFile)
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	switch old, decodeErr := pack.Decode(text); {
	case err != nil:
		findings.Addf(at, "stale-pack", "", "there is no pack; run deckwright bake")
	case decodeErr != nil:
		findings.Addf(at, "edited-pack", "", "%v; put the change in the source and run deckwright bake", decodeErr)
	case old.GameplayHash != b.Pack.GameplayHash:
		findings.Addf(at, "stale-pack", old.GameplayHash, "the source's gameplay has changed since this was baked; run deckwright bake")
	case old.PresentationHash != b.Pack.PresentationHash:
		findings.Addf(at, "stale-pack", old.PresentationHash, "the source's names, art or themes have changed since this was baked; run deckwright bake")
	case !bytes.Equal(text, b.text):
		findings.Addf(at, "edited-pack", "", "the pack is not as bake wrote it; run deckwright bake")
	case b.Revision() == 0:
		findings.Addf(at, "unpublished", b.Pack.GameplayHash, "this gameplay is not yet a revision, so its records would not outlive it; run deckwright bake")
	}
	return slices.Concat(findings, b.verifyService(), b.VerifyRevisions())
}

// VerifyRevisions checks that the published revisions are whole and still load.
func (b *Baked) VerifyRevisions() (findings finding.List) {
	var numbers []int
	for _, name := range b.Folder.revisions() {
		number, hash, _ := parseRevision(name)
		numbers = append(numbers, number)
		g, err := edition.Revision(b.Spec, b.Folder.FS(), name)
		if err == nil && g.Info().Content != hash {
			err = errors.New("its name does not hold its gameplay hash")
		}
		if err != nil {
			findings.Addf(finding.Place{File: b.Folder.File(name), Line: 1}, "edited-revision", "",
				"a published revision never changes, but %v; restore it from version control", err)
		}
	}
	slices.Sort(numbers)
	last := 0
	for _, number := range numbers {
		if number > last+1 {
			findings.Addf(finding.Place{File: b.Folder.File(edition.RevisionsDir)}, "missing-revision", "",
				"revision %d is gone, and its records with it; restore it from version control", last+1)
		}
		last = number
	}
	return findings
}
