package main

import (
	"bufio"
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/internal/store/storetest"
	"github.com/deckwright/deckwright/internal/wake/waketest"
)

// A rehearsal runs the programs of deploy/ on this machine, since no container engine may be at hand.
type rehearsal struct {
	*testing.T
	dir string
}

func (r rehearsal) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r rehearsal) read(name string) string {
	text, err := os.ReadFile("../../" + name)
	r.must(err)
	return string(text)
}

// copy writes one of deploy's files with changes, each an old text and a new.
func (r rehearsal) copy(name, as string, changes ...string) {
	r.must(os.WriteFile(filepath.Join(r.dir, as), []byte(strings.NewReplacer(changes...).Replace(r.read("deploy/"+name))), 0o600))
}

func (r rehearsal) command(variables []string, name string, args ...string) *exec.Cmd {
	installed, _ := filepath.Abs("../../.tools/delivery/bin/" + name)
	installed, _ = exec.LookPath(installed)
	onPath, _ := exec.LookPath(name)
	if installed == "" && onPath == "" {
		r.Skipf("%s is not installed: run make test", name)
	}
	command := exec.CommandContext(r.Context(), cmp.Or(installed, onPath), args...)
	command.Dir, command.Env = r.dir, append(os.Environ(), variables...)
	return command
}

// exits runs this program, and expects a status and some words.
func (r rehearsal) exits(status int, words string, variables []string, args ...string) {
	r.Helper()
	command := r.command(variables, "deckwright", args...)
	if out, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != status || !strings.Contains(string(out), words) {
		r.Fatalf("%v should exit with %d and say %q, but: %v\n%s", args, status, words, command.ProcessState, out)
	}
}

// replica starts one, whose log is whole once it has been stopped.
func (r rehearsal) replica(variables []string) (addr string, stop func() (log string)) {
	command, log := r.command(variables, "deckwright", "serve"), new(strings.Builder)
	out, _ := command.StdoutPipe()
	command.Stderr = log
	r.must(command.Start())
	r.Cleanup(func() { _ = command.Wait() })
	printed := bufio.NewReader(out)
	line, _ := printed.ReadString('\n')
	stop = func() string {
		_ = command.Process.Signal(syscall.SIGTERM) // it may have failed already
		rest, _ := io.ReadAll(printed)
		if err := command.Wait(); err != nil {
			r.Errorf("a replica stopped with %v:\n%s", err, log)
		}
		return line + string(rest) + log.String()
	}
	if addr = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line); addr == "" {
		r.Fatalf("serve printed %s", stop())
	}
	return addr, stop
}

type composed struct {
	Services map[string]struct {
		Environment map[string]string
		Ports       []any
		DependsOn   map[string]struct{ Condition string } `json:"depends_on"`
	}
}

const planted = "hunter2-and-long-enough-for-a-token"

// compose returns the compose file as Compose resolves it, with every secret set.
func (r rehearsal) compose(domain string) composed {
	r.copy("compose.yaml", "compose.yaml")
	r.copy(".env.example", ".env", "DOMAIN=cards.example.org", "DOMAIN="+domain, "GAMES=", "GAMES=hearts,tempofront", "DISCORD_ID=", "DISCORD_ID=1",
		"PASSWORD=", "PASSWORD="+planted, "SECRET=", "SECRET="+planted, "TOKEN=", "TOKEN="+planted, "SMTP=", "SMTP=smtp://north:"+planted+"@127.0.0.1")
	out, err := r.command(nil, "docker-compose", "config", "--format", "json").Output()
	r.must(err)
	file := decode[composed](r.T, string(out))
	for name, service := range file.Services {
		if len(service.Ports) > 0 != (name == "proxy") {
			r.Errorf("%s publishes %v", name, service.Ports)
		}
		for other, wait := range service.DependsOn {
			if wait.Condition != "service_healthy" {
				r.Errorf("%s does not wait for %s to be healthy", name, other)
			}
		}
	}
	return file
}

func TestTheComposeFileServesThroughItsProxy(t *testing.T) {
	t.Parallel()
	r, database, nats := rehearsal{t, t.TempDir()}, storetest.StartPostgres(t).New(t), waketest.StartNATS(t)
	spare, err := net.Listen("tcp", "127.0.0.1:0")
	r.must(err)
	domain := spare.Addr().String()
	file := r.compose(domain)
	var addrs []string
	var stops []func() string
	for _, name := range []string{"replica-1", "replica-2"} {
		settings := file.Services[name].Environment
		if settings["DECKWRIGHT_DATABASE"] == "" || settings["DECKWRIGHT_NATS"] == "" {
			t.Fatalf("%s has only %v", name, slices.Collect(maps.Keys(settings)))
		}
		maps.Copy(settings, map[string]string{
			"DECKWRIGHT_DATABASE": database.URL + "&password=" + planted, "DECKWRIGHT_NATS": strings.Replace(nats.URL(), "//", "//"+planted+"@", 1),
			"DECKWRIGHT_ADDR": "127.0.0.1:0", "DECKWRIGHT_DATA": r.dir, "DECKWRIGHT_LOG_LEVEL": "debug",
		})
		var variables []string
		for name, value := range settings {
			variables = append(variables, name+"="+value)
		}
		addr, stop := r.replica(variables)
		addrs, stops = append(addrs, addr), append(stops, stop)
	}

	r.copy("Caddyfile", "Caddyfile", "replica-1:8080", addrs[0], "replica-2:8080", addrs[1],
		"admin off", "admin off\ndefault_bind 127.0.0.1\nskip_install_trust\nauto_https disable_redirects")
	proxy := r.command([]string{"DOMAIN=" + file.Services["proxy"].Environment["DOMAIN"], "XDG_DATA_HOME=" + r.dir, "XDG_CONFIG_HOME=" + r.dir}, "caddy", "run")
	said, _ := proxy.StderrPipe()
	r.must(spare.Close())
	r.must(proxy.Start())
	t.Cleanup(func() { _ = proxy.Wait() })
	for lines := bufio.NewScanner(said); !strings.Contains(lines.Text(), "certificate obtained successfully"); {
		if last := lines.Text(); !lines.Scan() {
			t.Fatalf("the proxy stopped: %s", last)
		}
	}
	go func() { _, _ = io.Copy(io.Discard, said) }()

	authority := filepath.Join(r.dir, "caddy/pki/authorities/local/root.crt")
	site, trusting := "https://"+domain, []string{"SSL_CERT_FILE=" + authority}
	r.exits(0, "passed", trusting, "admin", "smoke", site, "--game", "tempofront", "--wait", "2m")
	r.exits(1, "it runs version", trusting, "admin", "smoke", site, "--build", "another")
	r.exits(1, "404", trusting, "admin", "smoke", site, "--game", "xenocide")
	if status, _ := r.fetch(site+"/metrics", authority); status != http.StatusNotFound {
		t.Errorf("the proxy gave %d for the metrics", status)
	}
	r.exits(0, "is ready", []string{"DECKWRIGHT_ADDR=" + addrs[0]}, "admin", "health")
	log := stops[0]()
	r.exits(1, addrs[0], []string{"DECKWRIGHT_ADDR=" + addrs[0]}, "admin", "health")
	r.exits(0, "passed", trusting, "admin", "smoke", site, "--game", "hearts", "--wait", "2m")

	_, metrics := r.fetch("http://"+addrs[1]+"/metrics", authority)
	for _, name := range regexp.MustCompile(`deckwright_\w+`).FindAllString(r.read("deploy/alerts.yaml"), -1) {
		if !strings.Contains(metrics, "\n"+name) {
			t.Errorf("an alert watches %s, which is not a metric", name)
		}
	}
	if log += stops[1](); strings.Contains(log, "hunter2") || strings.Contains(log, "nothing reads") || !strings.Contains(log, "match ended") {
		t.Errorf("the logs hold a secret or a warning, or no match:\n%s", log)
	}
}

func (r rehearsal) fetch(address, authority string) (status int, body string) {
	certificate, err := os.ReadFile(authority)
	r.must(err)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	client := http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true}}
	w, err := client.Get(address)
	r.must(err)
	defer func() { _ = w.Body.Close() }()
	text, err := io.ReadAll(w.Body)
	r.must(err)
	return w.StatusCode, string(text)
}

func TestTheDockerfilesBuildLine(t *testing.T) {
	if effort.Of(0, 0, 1) == 0 {
		t.Skip("it compiles everything again; set DECKWRIGHT_FULL=1")
	}
	r := rehearsal{t, t.TempDir()}
	line := regexp.MustCompile(`(?m)^RUN (.* go build .*)$`).FindStringSubmatch(r.read("Dockerfile"))[1]
	build := r.command([]string{"BUILD=0123abc"}, "sh", "-c", strings.ReplaceAll(line, "/out/", "'"+r.dir+"'/"))
	build.Dir = "../.."
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", line, err, out)
	}
	if out, err := exec.Command(filepath.Join(r.dir, "deckwright"), "--version").Output(); !strings.Contains(string(out), "(0123abc)") {
		t.Errorf("its version is %s (%v)", out, err)
	}
}
