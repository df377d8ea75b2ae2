package cli

import (
	"net"
	"testing"

	"github.com/spf13/cobra"
)

func TestOnlyLANLeavesLoopback(t *testing.T) {
	for _, row := range []struct {
		args []string
		addr string
	}{
		{nil, "127.0.0.1:8080"},
		{[]string{"--public-url", "https://cards.test"}, "127.0.0.1:8080"},
		{[]string{"--lan"}, ":8080"},
		{[]string{"--lan", "--addr", "localhost:9000"}, ":9000"},
		{[]string{"--lan", "--addr", "192.0.2.7:9000"}, "192.0.2.7:9000"},
	} {
		flags, command := new(serveFlags), new(cobra.Command)
		flags.declare(command)
		if err := command.ParseFlags(row.args); err != nil {
			t.Fatal(err)
		}
		if s, err := flags.read(); s.addr != row.addr {
			t.Errorf("%v listens on %q (%v)", row.args, s.addr, err)
		}
	}
}

func TestTheWifiAddressIsPreferred(t *testing.T) {
	best := -1
	for _, address := range []string{"169.254.0.9", "192.0.2.7", "172.17.0.1", "10.0.0.4", "192.168.1.20"} {
		rank := homeliness(net.ParseIP(address))
		if rank <= best {
			t.Errorf("%s ranks no higher than the one before", address)
		}
		best = rank
	}
}
