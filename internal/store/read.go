package store

import (
	"context"
	"os"
)

// Exists reports whether there may be a database here, without making one.
func (l Location) Exists() bool {
	_, err := os.Stat(sqlitePath(l.Folder))
	return l.URL != "" || err == nil
}

// Read opens a database as it is, for a command that must not upgrade one that a server is using.
func Read(ctx context.Context, at Location) (*Store, error) { return connect(ctx, at) }
