package online

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"golang.org/x/net/websocket"
)

// theirTable is a boardgame.io match. Its clients say what boardgame.io's own would, in
// Socket.IO over WebSocket, and do none of that client's work on the shared cores.
type theirTable struct {
	id      string
	stateID int
	clients [seats]theirClient
}

type theirClient struct {
	socket      *websocket.Conn
	credentials string
	states      chan []byte // events that hold a state
	latest      []byte
}

const (
	connected = "40/hearts,"
	event     = "42/hearts,"
)

func openTheirs(address string) (_ table, err error) {
	t := &theirTable{}
	lobby, err := dial(address)
	if err != nil {
		return nil, err
	}
	defer func() {
		if _ = lobby.Close(); err != nil {
			t.close()
		}
	}()
	var reply struct{ MatchID, PlayerCredentials string }
	if err := lobby.ask(http.MethodPost, "/games/hearts/create", `{"numPlayers":4}`, &reply); err != nil {
		return nil, err
	}
	t.id = reply.MatchID
	for seat := range t.clients {
		if err := lobby.ask(http.MethodPost, "/games/hearts/"+t.id+"/join", fmt.Sprintf(`{"playerID":"%d","playerName":"Seat %[1]d"}`, seat), &reply); err != nil {
			return nil, err
		}
		t.clients[seat].credentials = reply.PlayerCredentials
	}
	for seat := range t.clients {
		c := &t.clients[seat]
		if c.socket, err = websocket.Dial("ws://"+address+"/socket.io/?EIO=4&transport=websocket", "", "http://"+address); err != nil {
			return nil, err
		}
		c.states = make(chan []byte, 2)
		go c.listen(fmt.Sprintf(`%s["sync",%q,"%d",%q,4]`, event, t.id, seat, c.credentials))
	}
	return t, t.await()
}

// listen answers the server's greetings and pings, and passes states on.
func (c *theirClient) listen(sync string) {
	defer close(c.states)
	for {
		var text []byte
		if websocket.Message.Receive(c.socket, &text) != nil {
			return
		}
		// A write that fails is found out by the next read.
		switch begins := func(prefix string) bool { return bytes.HasPrefix(text, []byte(prefix)) }; {
		case begins(event + `["update"`), begins(event + `["sync"`):
			c.states <- text
		case begins("0"):
			_ = websocket.Message.Send(c.socket, connected)
		case begins(connected):
			_ = websocket.Message.Send(c.socket, sync)
		case begins("2"):
			_ = websocket.Message.Send(c.socket, "3")
		}
	}
}

func (t *theirTable) await() error {
	wanted, timeout := fmt.Appendf(nil, `"_stateID":%d`, t.stateID), time.After(patience)
	for seat := range t.clients {
		c := &t.clients[seat]
		select {
		case c.latest = <-c.states:
			if !bytes.Contains(c.latest, wanted) {
				return fmt.Errorf("waiting for state %d, seat %d got %q", t.stateID, seat, c.latest)
			}
		case <-timeout:
			return errors.New("boardgame.io sent no update")
		}
	}
	return nil
}

func (t *theirTable) move() error {
	for seat := range t.clients {
		c := &t.clients[seat]
		_, list, _ := bytes.Cut(c.latest, []byte(`"legal":`))
		var legal []int
		if err := json.Unmarshal(list[:bytes.IndexByte(list, ']')+1], &legal); err != nil {
			return err
		} else if len(legal) == 0 {
			continue
		}
		update := fmt.Sprintf(`%s["update",{"type":"MAKE_MOVE","payload":{"type":"card","args":[%d],"playerID":"%d","credentials":%q}},%d,%q,"%[3]d"]`,
			event, legal[rand.IntN(len(legal))], seat, c.credentials, t.stateID, t.id)
		if err := websocket.Message.Send(c.socket, update); err != nil {
			return err
		}
		t.stateID++
		return t.await()
	}
	return fmt.Errorf("after %d moves nobody is to move", t.stateID)
}

func (t *theirTable) over() bool { return bytes.Contains(t.clients[0].latest, []byte(`"gameover":`)) }

func (t *theirTable) close() {
	for seat := range t.clients {
		if socket := t.clients[seat].socket; socket != nil {
			_ = socket.Close()
		}
	}
}
