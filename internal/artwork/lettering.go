package artwork

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/disintegration/imaging"

	"github.com/deckwright/deckwright/internal/program"
)

// Read looks for lettering in pictures that have pixels. Without Tesseract, its error is a [*program.Missing].
func Read(pictures []*Picture) error {
	unread := slices.DeleteFunc(slices.Clone(pictures), func(p *Picture) bool { return p.Pixels == nil || p.Lettering != "" })
	if len(unread) == 0 {
		return nil
	}
	tesseract, err := program.Tesseract.Find()
	if err != nil {
		return err
	}
	// Starting Tesseract costs more than a page does, so each core starts one.
	batches := slices.Collect(slices.Chunk(unread, (len(unread)-1)/runtime.GOMAXPROCS(0)+1))
	failures := make([]error, len(batches))
	var wg sync.WaitGroup
	for i, batch := range batches {
		wg.Go(func() { failures[i] = read(tesseract, batch) })
	}
	wg.Wait()
	return errors.Join(failures...)
}

// page sets all that could be lettering on white, a row to a line. It is nil if there is none.
func (p *Picture) page() *image.Gray {
	const leastSide, margin = 800, rowHeight / 2 // enlarging parts small letters
	m := p.Pixels
	if size := m.Rect.Size(); max(size.X, size.Y) < leastSide {
		width, height := scaled(size.X, size.Y, min(leastSide, 3*max(size.X, size.Y)))
		m = imaging.Resize(m, width, height, imaging.CatmullRom)
	}
	var strips []image.Image
	widest := 0
	for _, r := range rowsIn(m) {
		if !r.isSignature(m.Rect.Max) {
			strip := r.set(m.Rect.Dx())
			strips, widest = append(strips, strip), max(widest, strip.Bounds().Dx())
		}
	}
	if strips == nil {
		return nil
	}
	page := image.NewGray(image.Rect(0, 0, widest+2*margin, len(strips)*(rowHeight+margin)+margin))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	for i, strip := range strips {
		draw.Draw(page, strip.Bounds().Add(image.Pt(margin, margin+i*(rowHeight+margin))), strip, image.Point{}, draw.Src)
	}
	return page
}

func read(tesseract string, batch []*Picture) error {
	dir, err := os.MkdirTemp("", "deckwright-art-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	var list strings.Builder
	var paged []*Picture
	for i, p := range batch {
		if page := p.page(); page != nil {
			name, header := filepath.Join(dir, fmt.Sprint(i, ".pgm")), fmt.Appendf(nil, "P5 %d %d 255\n", page.Rect.Dx(), page.Rect.Dy())
			if err := os.WriteFile(name, append(header, page.Pix...), 0o600); err != nil {
				return err
			}
			paged = append(paged, p)
			fmt.Fprintln(&list, name)
		}
	}
	if paged == nil {
		return nil
	}
	command := exec.Command(tesseract, "-", "-", "--psm", "6", "--dpi", "300", "-c", "tessedit_do_invert=0", "-c", "tessedit_create_tsv=1", "-c", "stream_filelist=1")
	var complaints bytes.Buffer
	command.Env, command.Stdin, command.Stderr = append(os.Environ(), "OMP_THREAD_LIMIT=1"), strings.NewReader(list.String()), &complaints
	table, err := command.Output()
	if err != nil {
		return fmt.Errorf("%s failed (%w): %.300s", tesseract, err, strings.TrimSpace(complaints.String()))
	}
	words := wordsByPage(string(table))
	for i, p := range paged {
		p.Lettering = lettering(words[i+1])
	}
	return nil
}

// A word is one that Tesseract thinks it sees.
type word struct {
	text       string
	confidence float64 // out of 100
}

// wordsByPage reads Tesseract's table. Pages count from 1.
func wordsByPage(table string) map[int][]word {
	const level, page, confidence, text = 0, 1, 10, 11
	words := map[int][]word{}
	for line := range strings.Lines(table) {
		if cells := strings.Split(line, "\t"); len(cells) > text && cells[level] == "5" {
			number, _ := strconv.Atoi(cells[page])
			sure, _ := strconv.ParseFloat(cells[confidence], 64)
			words[number] = append(words[number], word{strings.TrimFunc(cells[text], func(r rune) bool { return !isLetter(r) }), sure})
		}
	}
	return words
}

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// evidence counts the word's different letters, more for a long word and less for a doubtful one.
// Strokes and rings do not count for more than one each: any fence or chain has those.
func (w word) evidence() int {
	letters := map[rune]bool{}
	for _, r := range strings.NewReplacer("i", "l", "1", "l", "0", "o").Replace(strings.ToLower(w.text)) {
		if isLetter(r) {
			letters[r] = true
		}
	}
	switch {
	case w.confidence >= 85 && len(letters) >= 3 && len(w.text) > 3:
		return len(letters) + 1
	case w.confidence >= 85:
		return len(letters)
	case w.confidence >= 60:
		return len(letters) - 2
	}
	return 0
}

// lettering returns the words, if there is one convincing word or several fair ones.
func lettering(words []word) string {
	var read []string
	best, total := 0, 0
	for _, w := range words {
		if evidence := w.evidence(); evidence >= 3 {
			if best, total = max(best, evidence), total+evidence; !slices.Contains(read, w.text) {
				read = append(read, w.text)
			}
		}
	}
	if best < 4 && total < 6 {
		return ""
	}
	return excerpt(read)
}
