// These tests use playmark as a teacher would: as a command. The test binary is that command when it is
// started under the name playmark, so go test's cache and coverage see all the code that runs.
//
// A new check is best a file of its own in testdata/scripts, which needs no Go; script_test.go lists what a
// script can use. For a terminal, a signal or an archive, add a Go file here. Files named helpers_* hold what
// the tests share.
package cli_test

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"playmark/runner/cli"
)

// playmark is the path of the command under test. It is also first on the PATH.
var playmark string

func TestMain(m *testing.M) {
	testscript.Main(installed{m}, map[string]func(){
		"playmark": func() {
			err := cli.Run(os.Args)
			os.Exit(cli.ExitCode(err))
		},
	})
}

// installed runs the tests once testscript has put the command on the PATH.
type installed struct{ tests *testing.M }

func (i installed) Run() int {
	var err error
	playmark, err = exec.LookPath("playmark")
	if err != nil {
		log.Fatal(err)
	}

	// Some tests run the command as another user, who must be able to reach it.
	bin := filepath.Dir(playmark)
	for _, path := range []string{playmark, bin, filepath.Dir(bin)} {
		if err := os.Chmod(path, 0o755); err != nil {
			log.Fatal(err)
		}
	}
	return i.tests.Run()
}
