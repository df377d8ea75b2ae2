package pack

import "embed"

// servedFiles is empty in an exported site, which has no use for a server's words.
var servedFiles embed.FS
