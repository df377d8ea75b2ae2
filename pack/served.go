//go:build !js

package pack

import "embed"

// servedFiles are the words of the pages that only a server draws.
//
//go:embed served
var servedFiles embed.FS
