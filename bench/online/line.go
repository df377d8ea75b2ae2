package online

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"time"
)

// patience bounds every wait for a server, so that a load always stops by itself.
const patience = time.Minute

// A line is one client's HTTP connection. An [http.Client] would spend as much CPU as
// the servers do, on the cores that they share.
type line struct {
	net.Conn
	reader *bufio.Reader
	token  string
	used   time.Time
	body   bytes.Buffer
}

func dial(address string) (*line, error) {
	conn, err := net.DialTimeout("tcp", address, patience)
	if err != nil {
		return nil, err
	}
	return &line{Conn: conn, reader: bufio.NewReader(conn), used: time.Now()}, nil
}

func (l *line) wait() { _ = l.SetDeadline(time.Now().Add(patience)) } // a closed line fails its next read

func (l *line) request(method, path, body string) (*http.Response, error) {
	if time.Since(l.used) > patience { // the server may have closed it as idle
		_ = l.Close()
		fresh, err := dial(l.RemoteAddr().String())
		if err != nil {
			return nil, err
		}
		l.Conn, l.reader = fresh.Conn, fresh.reader
	}
	l.used = time.Now()
	l.wait()
	if _, err := fmt.Fprintf(l, "%s %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s",
		method, path, l.token, len(body), body); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(l.reader, nil)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s %s %s gave %s", method, path, body, response.Status)
	}
	return response, err
}

// ask reads the whole reply, and decodes it unless into is nil.
func (l *line) ask(method, path, body string, into any) error {
	response, err := l.request(method, path, body)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }() // it has been read to its end
	l.body.Reset()
	if _, err := l.body.ReadFrom(response.Body); err != nil || into == nil {
		return err
	}
	return json.Unmarshal(l.body.Bytes(), into)
}
