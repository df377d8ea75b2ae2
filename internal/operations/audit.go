package operations

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/sheet"
)

const (
	auditShown    = 100
	auditExported = 10_000
)

func (v *visit) entries(n int) ([]audit.Entry, error) {
	before, err := whole("before", v.r.FormValue("before"))
	if err != nil {
		return nil, err
	}
	return audit.Latest(v.ctx, v.Hall.Store, n, int64(before))
}

func auditPage(v *visit) (g.Group, error) {
	v.title, v.tab = "Audit log", "Audit log"
	entries, err := v.entries(auditShown)
	var older g.Node
	from := "audit.csv"
	if len(entries) > 0 {
		from += fmt.Sprint("?before=", entries[0].Seq+1)
	}
	if len(entries) == auditShown && entries[auditShown-1].Seq > 1 {
		older = buttons(link("Older", v.to(fmt.Sprint("audit?before=", entries[auditShown-1].Seq))))
	}
	return g.Group{
		console.Heading(v.title, "Every change that an admin has made, here, in the Studio or on the command line. Entries are never altered or removed.", link("Download CSV", v.to(from))),
		console.Panel("", v.auditGrid(entries), older),
	}, err
}

func (v *visit) auditGrid(entries []audit.Entry) g.Node {
	return grid("Audit log", "No admin has changed anything yet.", []string{"No.", "Time", "Actor", "Action", "Target", "Detail"}, entries, func(e audit.Entry) g.Node {
		target := v.who(e.Target)
		if strings.HasPrefix(e.Action, "case.") {
			target = A(Href(v.to("cases/"+e.Target)), Code(g.Text(e.Target)))
		}
		return Tr(Td(Class("muted"), g.Textf("%d", e.Seq)), Td(console.When(e.At)), Td(v.who(e.Actor)), Td(Code(g.Text(e.Action))), Td(target), Td(Class("prose muted"), g.Text(e.Detail)))
	})
}

func auditCSV(v *visit, w io.Writer) error {
	entries, err := v.entries(auditExported)
	if err != nil {
		return err
	}
	var rows [][]string
	for _, e := range entries {
		rows = append(rows, []string{strconv.FormatInt(e.Seq, 10), e.At.Format(time.RFC3339), e.Actor, e.Action, e.Target, e.Detail})
	}
	return sheet.WriteCSV(w, []string{"number", "time", "actor", "action", "target", "detail"}, rows)
}
