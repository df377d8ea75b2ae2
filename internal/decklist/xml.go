package decklist

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

// parseXML reads MTGO's .dek and Cockatrice's .cod.
func parseXML(text string) (list List, err error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is decoded already
	zone, known := Main, false
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return List{}, fmt.Errorf("the list cannot be read: %w", err)
		}
		element, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		line, _ := decoder.InputPos()
		name := attribute(element, "name")
		switch e := (Entry{Line: line, Name: name, Text: name, Zone: zone}); strings.ToLower(element.Name.Local) {
		case "deck", "cockatrice_deck":
			known = true
		case "deckname":
			err = decoder.DecodeElement(&list.Name, &element)
		case "zone":
			if zone = Side; strings.EqualFold(name, "main") {
				zone = Main
			}
		case "card":
			err = list.add(e, cmp.Or(attribute(element, "number"), "1"))
		case "cards":
			if strings.EqualFold(attribute(element, "sideboard"), "true") {
				e.Zone = Side
			}
			err = list.add(e, cmp.Or(attribute(element, "quantity"), "1"))
		}
		if err != nil {
			return List{}, err
		}
	}
	if !known {
		return List{}, errors.New("the list is XML, but neither a .dek nor a .cod")
	}
	list.Name = strings.TrimSpace(list.Name)
	return list, nil
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if strings.EqualFold(a.Name.Local, name) {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}
