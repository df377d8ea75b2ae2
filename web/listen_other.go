//go:build !js

package web

import (
	"fmt"
	"os"
)

func listen(answerer) {
	fmt.Fprintln(os.Stderr, "This program runs in a browser: build it with GOOS=js GOARCH=wasm.")
	os.Exit(2)
}

func sitePacks() []byte { return nil }
