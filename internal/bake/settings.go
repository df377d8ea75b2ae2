package bake

import (
	"errors"
	"io/fs"
	"reflect"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
)

// Settings reads gates/NAME.yaml over the defaults in a struct or a slice, whose
// tags give its shape. It returns the file as written, or nil if there is none. After a
// fault, the struct has whatever was sound.
func (f Folder) Settings(name string, into any) (root *source.Node, findings finding.List) {
	file := "gates/" + name + ".yaml"
	if _, err := fs.Stat(f.FS(), file); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if root, _ = f.parse(file, &findings); root == nil {
		return nil, findings
	}
	source.Decode(root, file, into, &findings)
	return root, findings
}

// WriteSettingsSchemas writes a schema for each file in gates/, given what it is
// read into, and returns those that changed.
func (f Folder) WriteSettingsSchemas(settings map[string]any) (changed []string, err error) {
	files := map[string][]byte{}
	for name, into := range settings {
		files[BakedDir+"/schema/gates/"+name+".json"] = source.Schema(source.ShapeOf(reflect.TypeOf(into)))
	}
	return f.update(files)
}
