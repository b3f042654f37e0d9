// Package missing ends a test that this machine cannot run.
package missing

import (
	"os"
	"testing"
)

// Tool skips a test that needs the tool. With EXHAUSTIVE set, as in CI, it fails the test.
func Tool(t testing.TB, name string) {
	t.Helper()
	if os.Getenv("EXHAUSTIVE") != "" {
		t.Fatal("this run requires " + name)
	}
	t.Skip("needs " + name)
}
