//go:build linux

package isolation

import (
	"os"
	"os/exec"
	"testing"
)

func TestACensusFindsAChildThatStartsLater(t *testing.T) {
	proc, err := os.OpenRoot("/proc")
	if err != nil {
		t.Fatal(err)
	}
	defer proc.Close()
	census := newCensus(proc, os.Getpid())
	if found := census.descendants(); len(found) != 0 {
		t.Errorf("before any child: %+v", found)
	}

	child := exec.Command("sleep", "60")
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	defer child.Wait()
	defer child.Process.Kill()
	if found := census.descendants(); len(found) != 1 || found[0].pid != child.Process.Pid {
		t.Errorf("got %+v, want only %d", found, child.Process.Pid)
	}
}
