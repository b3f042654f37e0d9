package safefile

import (
	"os"

	"golang.org/x/sync/errgroup"
)

const syncEvery = 1 << 20

// A writeBehind sends a long file to the disk while it is being written, so that little is left for the last sync.
type writeBehind struct {
	file     *os.File
	unsynced int
	syncs    errgroup.Group
}

func newWriteBehind(file *os.File) *writeBehind {
	w := &writeBehind{file: file}
	w.syncs.SetLimit(1)
	return w
}

func (w *writeBehind) Write(p []byte) (int, error) {
	n, err := w.file.Write(p)
	w.unsynced += n
	if w.unsynced >= syncEvery {
		w.syncUnlessBusy()
	}
	return n, err
}

func (w *writeBehind) syncUnlessBusy() {
	started := w.syncs.TryGo(w.file.Sync)
	if started {
		w.unsynced = 0
	}
}

// Sync also returns the error of an earlier sync, which the system reports only once.
func (w *writeBehind) Sync() error {
	if err := w.syncs.Wait(); err != nil {
		return err
	}
	return w.file.Sync()
}
