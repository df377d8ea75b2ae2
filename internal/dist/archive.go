package dist

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"time"
)

// The order and the dates are fixed, so the same files give the same archive.
var archiveDate = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func modeOf(name, program string) fs.FileMode {
	if name == program {
		return 0o755
	}
	return 0o644
}

func zipOf(contents files, program string) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: archiveDate}
		header.SetMode(modeOf(name, program))
		file, err := w.CreateHeader(header)
		if err == nil {
			_, err = file.Write(contents[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}

func tarOf(contents files, program string) ([]byte, error) {
	var archive bytes.Buffer
	packer := gzip.NewWriter(&archive)
	w := tar.NewWriter(packer)
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		err := w.WriteHeader(&tar.Header{Name: name, Size: int64(len(contents[name])), Mode: int64(modeOf(name, program)), ModTime: archiveDate})
		if err == nil {
			_, err = w.Write(contents[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), packer.Close())
	return archive.Bytes(), err
}
