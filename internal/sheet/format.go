package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"strings"
)

const zipMagic = "PK\x03\x04"

func refuse(what string) error {
	return problem(Place{}, "this is %s; save the cards as XLSX or CSV", what)
}

// refuseByMagic names the binary formats that are most often sent by mistake.
func refuseByMagic(data []byte) error {
	for magic, what := range map[string]string{
		"\xD0\xCF\x11\xE0": "an old Excel file (.xls) or a workbook locked with a password",
		"%PDF-":            "a PDF",
		"\x89PNG":          "a picture",
		"\xFF\xD8\xFF":     "a picture",
		"\x1F\x8B":         "a compressed archive",
	} {
		if bytes.HasPrefix(data, []byte(magic)) {
			return refuse(what)
		}
	}
	return nil
}

// refuseArchive names a zip file that holds no XLSX workbook.
func refuseArchive(archive *zip.Reader) error {
	for _, f := range archive.File {
		switch {
		case f.Name == "content.xml":
			return refuse("an OpenDocument file (.ods)")
		case strings.HasSuffix(f.Name, ".iwa"), strings.HasSuffix(f.Name, "Index.zip"):
			return refuse("an Apple Numbers file (.numbers)")
		case f.Name == "xl/workbook.bin":
			return refuse("a binary Excel workbook (.xlsb)")
		}
	}
	return refuse("a zip archive with no workbook in it")
}

// refuseText names decoded text that cannot be a table.
func refuseText(text string) error {
	head := strings.ToLower(strings.TrimSpace(text[:min(len(text), sampleBytes)]))
	controls := 0
	for _, r := range head {
		if isControl(r) {
			controls++
		}
	}
	// Real exports do carry the odd NUL or escape.
	if controls*4 > len(head) || controls > 4 && controls*25 > len(head) {
		return problem(Place{}, "this is binary data, not CSV, TSV or XLSX; if it is text, give its --encoding")
	}
	for _, tag := range []string{"<?xml", "<!doctype", "<html", "<table", `{\rtf`} {
		if strings.HasPrefix(head, tag) {
			return refuse("a web page, XML or rich text")
		}
	}
	if (strings.HasPrefix(head, "{") || strings.HasPrefix(head, "[")) && json.Valid([]byte(text)) {
		return refuse("JSON")
	}
	return nil
}

func isControl(r rune) bool { return r < ' ' && r != '\t' && r != '\n' && r != '\r' }
