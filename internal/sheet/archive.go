package sheet

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"
	"unicode/utf8"
)

// A worksheet is one tab of a workbook, not yet read.
type worksheet struct {
	name   string
	hidden bool
	part   *zip.File
}

// listSheets checks a workbook's sizes and finds its worksheets.
func listSheets(archive *zip.Reader) ([]worksheet, error) {
	parts := map[string]*zip.File{}
	room := uint64(maxUnpackedBytes)
	for _, f := range archive.File {
		// archive/zip fails a part that outgrows the size it declares.
		if f.UncompressedSize64 > room {
			return nil, problem(Place{}, "the workbook is over the limit of %d MiB unpacked", maxUnpackedBytes>>20)
		}
		room -= f.UncompressedSize64
		parts[strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))] = f
	}
	book, links := parts["xl/workbook.xml"], parts["xl/_rels/workbook.xml.rels"]
	if book == nil || links == nil {
		return nil, refuseArchive(archive)
	}
	targets := map[string]*zip.File{}
	err := walk(links, func(e xml.StartElement, _ *xml.Decoder) error {
		if target := strings.ToLower(attribute(e, "Target")); strings.HasSuffix(attribute(e, "Type"), "/worksheet") {
			if !path.IsAbs(target) {
				target = path.Join("/xl", target)
			}
			targets[attribute(e, "Id")] = parts[target[1:]]
			delete(parts, target[1:]) // or one part could be read for every tab
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	var sheets []worksheet
	err = walk(book, func(e xml.StartElement, _ *xml.Decoder) error {
		part, ok := targets[attribute(e, "id")]
		switch {
		case e.Name.Local != "sheet" || !ok: // charts have tabs too
			return nil
		case part == nil:
			return damaged("a worksheet is missing")
		case len(sheets) == maxSheets:
			return problem(Place{}, "the workbook is over the limit of %d worksheets", maxSheets)
		}
		targets[attribute(e, "id")] = nil
		state := attribute(e, "state")
		sheets = append(sheets, worksheet{name: attribute(e, "name"), hidden: state != "" && state != "visible", part: part})
		return nil
	})
	if err != nil {
		return nil, err
	}
	return sheets, checkStrings(parts["xl/sharedstrings.xml"])
}

// checkStrings refuses a long shared string before excelize copies it into
// every cell that uses it.
func checkStrings(part *zip.File) error {
	if part == nil {
		return nil
	}
	length := 0
	return walk(part, func(e xml.StartElement, d *xml.Decoder) error {
		switch e.Name.Local {
		case "si":
			length = 0
		case "t":
			// Milder cases are left for the check that knows the cell's place.
			if length += utf8.RuneCountInString(content(d)); length > 4*maxCellLength {
				return cellTooLong(Place{})
			}
		}
		return nil
	})
}

// walk visits each element of an XML part.
func walk(part *zip.File, visit func(xml.StartElement, *xml.Decoder) error) error {
	r, err := part.Open()
	if err != nil {
		return damaged(err)
	}
	defer func() { _ = r.Close() }()
	for d := xml.NewDecoder(r); ; {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return damaged(err)
		}
		if e, ok := token.(xml.StartElement); ok {
			if err := visit(e, d); err != nil {
				return err
			}
		}
	}
}

// content reads the text of the element just opened. The decoder repeats any
// error to walk.
func content(d *xml.Decoder) string {
	token, _ := d.Token()
	text, _ := token.(xml.CharData)
	return string(text)
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
