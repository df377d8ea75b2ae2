package pack

import (
	"io/fs"
	"maps"
	"path"
	"slices"
)

// FileNames lists, in order, every name that [Pack.File] answers to.
func (p *Pack) FileNames() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(p.presentation.Files)), maps.Keys(p.pictures))
	icons, _ := fs.Glob(baseFiles, "base/*.svg") // the pattern is valid
	for _, icon := range icons {
		names = append(names, path.Base(icon))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
