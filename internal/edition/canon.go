package edition

import "io/fs"

// Canon returns the books and citations of the edition's content, as a page is given them.
func (e *Edition) Canon() map[string]string {
	if e.canon == nil || e.App.Life == nil || !e.App.Life.Canon {
		return nil
	}
	return e.canon()
}

// readCanon leaves what cannot be read to the canon gate.
func readCanon(content fs.FS) map[string]string {
	files := map[string]string{}
	books, _ := fs.Glob(content, "canon/books/*") // the pattern is valid
	for _, name := range append(books, "canon/citations.jsonl") {
		if text, err := fs.ReadFile(content, name); err == nil {
			files[name[len("canon/"):]] = string(text)
		}
	}
	return files
}
