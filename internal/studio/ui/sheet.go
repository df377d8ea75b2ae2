package ui

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/cardsheet"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/internal/studio"
)

func (v *visit) sheet() error { return v.sheetPage(http.StatusOK, nil) }

// sheetOptions are named as import's flags are, because its messages name those.
var sheetOptions = [][2]string{
	{"map", "Worth=value, Notes=-"}, {"sheet", "name or number"}, {"name-column", ""}, {"copies-column", "or none"}, {"header-row", "from 1"},
	{"separator", "comma, semicolon, tab"}, {"decimal", "point or comma"}, {"encoding", "windows-1252"},
}

func (v *visit) sheetPage(status int, result g.Node) error {
	v.write(status, sheetTab, "Spreadsheet",
		console.Heading("Spreadsheet", "A row changes the card with its id or name, or adds one. Cards and columns that the sheet lacks are kept.",
			link("Download CSV", v.to("sheet/cards.csv")), link("Download XLSX", v.to("sheet/cards.xlsx"))),
		v.action("sheet", Class("panel"), EncType("multipart/form-data"),
			Div(Class("fields"), console.Field("A CSV, TSV or XLSX file", Input(ID("file"), Type("file"), Name("file"), Required())), button("See what would change", ID("upload"), primary)),
			Details(g.If(status != http.StatusOK, Open()), Summary(Class("muted"), g.Text("If it is misread")),
				Div(Class("fields"), g.Map(sheetOptions, func(o [2]string) g.Node {
					return console.Field("--"+o[0], Input(Type("text"), Name(o[0]), Value(v.r.PostFormValue(o[0])), Placeholder(o[1])))
				})))),
		result)
	return nil
}

func (v *visit) readOptions() (o sheet.Options, err error) {
	value := func(name string) string { return strings.TrimSpace(v.r.PostFormValue(name)) }
	o = sheet.Options{
		NameColumn: value("name-column"), CopiesColumn: value("copies-column"), Separator: value("separator"),
		Encoding: value("encoding"), Sheet: value("sheet"), Decimal: value("decimal"), Rename: map[string]string{},
	}
	for rename := range strings.SplitSeq(value("map"), ",") {
		if at := strings.LastIndex(rename, "="); at > 0 && at < len(rename)-1 {
			o.Rename[strings.TrimSpace(rename[:at])] = strings.TrimSpace(rename[at+1:])
		} else if strings.TrimSpace(rename) != "" {
			return o, dw.Errorf(studio.Refused, "--map %.40q is not COLUMN=FIELD.", rename)
		}
	}
	if row := value("header-row"); row != "" {
		if o.HeaderRow, err = strconv.Atoi(row); err != nil {
			return o, dw.Errorf(studio.Refused, "--header-row %.20q is not a number.", row)
		}
	}
	return o, nil
}

func (v *visit) readUpload() (studio.Upload, error) {
	file, header, err := v.r.FormFile("file")
	if over, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return studio.Upload{}, dw.Errorf(studio.Refused, "The file is over the limit of %d MiB.", over.Limit>>20)
	} else if err != nil {
		return studio.Upload{}, dw.Errorf(studio.Refused, "Choose a file to upload.")
	}
	defer func() { _ = file.Close() }() // it was only read
	options, err := v.readOptions()
	if err != nil {
		return studio.Upload{}, err
	}
	return v.Read(header.Filename, file, options)
}

func (v *visit) upload() error {
	upload, err := v.readUpload()
	if findings, ok := errors.AsType[studio.Findings](err); ok {
		return v.sheetPage(http.StatusUnprocessableEntity, console.Notice(console.Bad, P(g.Text("The sheet cannot be used as it is. Nothing was changed.")), v.findings(findings)))
	} else if notice, status := v.refusal(err); notice != nil {
		return v.sheetPage(status, notice)
	} else if err != nil {
		return err
	}
	edits, _ := json.Marshal(upload.Edits) // text always marshals
	return v.sheetPage(http.StatusOK, Div(ID("uploaded"), Class("stack"),
		g.Map(upload.Warnings, func(warning string) g.Node { return console.Notice(console.Warn, g.Text(warning)) }),
		v.action("sheet/save", Class("panel ask"), EncType("multipart/form-data"), hidden("edits", string(edits)),
			P(g.Textf("%d of the sheet's %s would change. Nothing has been saved.", len(upload.Edits), counted(upload.Rows, "card"))),
			g.If(len(upload.Edits) > 0, button("Save "+counted(len(upload.Edits), "draft"), ID("save"), primary))),
		g.Map(upload.Edits, v.uploaded)))
}

func (v *visit) uploaded(edit studio.Edit) g.Node {
	was, badge := studio.Card(nil), console.Badge(console.Good, "New")
	if e := v.Entry(edit.Card.ID()); e != nil {
		was, badge = e.Card, g.If(e.Pending, console.Badge(console.Warn, "Replaces a change that is at "+string(e.Stage)))
	}
	return console.Panel("", Header(Class("row"), H2(g.Text(edit.Card.Text("name"))), badge), changeTable("Now", "In the sheet", studio.Changes(was, edit.Card, v.Shape)))
}

func (v *visit) saveUpload() error {
	var edits []studio.Edit
	if err := json.Unmarshal([]byte(v.r.PostFormValue("edits")), &edits); err != nil {
		return dw.Errorf(studio.Refused, "The changes did not arrive whole. Upload the sheet again, or a part of it.")
	}
	if err := v.Save(v.r.Context(), v.actor(), edits...); err != nil {
		return err
	}
	return v.redirect("changes")
}

func (v *visit) download() error {
	baked, err := v.Source()
	if err != nil {
		return err
	}
	var file bytes.Buffer
	header, rows := cardsheet.Rows(baked.Source)
	name, mediaType := v.r.PathValue("file"), "text/csv; charset=utf-8"
	switch name {
	case "cards.csv":
		err = sheet.WriteCSV(&file, header, rows)
	case "cards.xlsx":
		mediaType, err = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", sheet.WriteXLSX(&file, header, rows)
	default:
		err = dw.Errorf(studio.Unknown, "The cards come as cards.csv or cards.xlsx.")
	}
	if err == nil {
		_, _ = file.WriteTo(v.attachment(name, mediaType)) // the only failure is a client that has gone
	}
	return err
}
