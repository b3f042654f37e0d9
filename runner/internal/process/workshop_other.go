//go:build !linux

package process

import (
	"context"
	"errors"
)

var errNeedsLinux = errors.New("running students' programs needs Linux with gcc; use WSL 2, a virtual machine or a Linux server")

// A Builder cannot be opened on this system.
type Builder struct{ Provenance Provenance }

// Open says what is needed.
func Open(Config) (*Builder, error) { return nil, errNeedsLinux }

// Build says what is needed.
func (*Builder) Build(context.Context, Files) (Program, error) { return nil, errNeedsLinux }

// Close does nothing.
func (*Builder) Close() {}
