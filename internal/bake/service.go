package bake

import (
	"bytes"
	"io/fs"
	"reflect"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/source"
)

var serviceShape = source.ShapeOf(reflect.TypeFor[service.Content]())

// checkService reads service.yaml, if there is one. It is baked beside the pack, not
// into it, so that it moves no hash and reaches no exported site.
func (c *compiler) checkService(b *Baked) {
	if c.service == nil {
		return
	}
	content, gameSound := new(service.Content), len(c.findings) == 0
	if !source.Decode(c.service, serviceFile, content, &c.findings) || !gameSound || b.Game == nil {
		return
	}
	for _, fault := range content.Check(b.Pack, b.Game) {
		n := c.ServiceNode(fault.Path)
		c.findings.Addf(n.At, "illegal-service", n.Text, "%s", fault.Message)
	}
	b.Service = content
}

// ServiceNode follows a [service.Fault]'s path through service.yaml, as far as it goes.
func (s *Source) ServiceNode(path string) *source.Node {
	n := s.service
	for step := range strings.SplitSeq(path, "/") {
		if i, err := strconv.Atoi(step); err == nil && n.Kind == source.List && i < len(n.Items) {
			n = n.Items[i]
		} else {
			n = n.Nearest(step)
		}
	}
	return n
}

// ServiceText returns the service as it is baked, or nil if the game has none.
func (b *Baked) ServiceText() []byte {
	if b.Service == nil {
		return nil
	}
	return b.Service.Encode()
}

func (b *Baked) verifyService() (findings finding.List) {
	text, _ := fs.ReadFile(b.Folder.FS(), edition.ServiceFile)
	at := finding.Place{File: b.Folder.File(edition.ServiceFile), Line: 1}
	switch {
	case b.Service == nil && len(text) > 0:
		findings.Addf(at, "stale-pack", "", "there is no %s any more; delete this file", serviceFile)
	case !bytes.Equal(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), b.ServiceText()):
		findings.Addf(at, "stale-pack", "", "this is not what %s bakes to; run deckwright bake", serviceFile)
	}
	return findings
}
