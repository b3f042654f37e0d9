package cli

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"playmark/reports"
)

const (
	progressDelay    = 400 * time.Millisecond // quick work shows no progress
	progressInterval = 100 * time.Millisecond

	eraseRestOfLine = "\x1b[K"
)

// remarks is standard error: lines of text, and below them a line of progress that is drawn over and over.
type remarks struct {
	done, total   atomic.Int64
	firstProgress sync.Once

	// mu guards standard error and the fields below.
	mu             sync.Mutex
	nextDrawing    *time.Timer // nil unless progress is being shown
	progressOnView bool
}

// Say prints a line on standard error.
func (r *remarks) Say(message string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.eraseProgress()
	fmt.Fprintln(os.Stderr, reports.Safe(message))
}

// Progress feeds a line that appears at a terminal once the work has taken a while.
func (r *remarks) Progress(done, total int) {
	r.done.Store(int64(done))
	r.total.Store(int64(total))
	r.firstProgress.Do(r.startProgress)
}

func (r *remarks) startProgress() {
	if !isTerminal(os.Stderr) {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.nextDrawing = time.AfterFunc(progressDelay, r.drawProgress)
}

func (r *remarks) drawProgress() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.nextDrawing == nil {
		return
	}

	done := r.done.Load()
	total := r.total.Load()
	percent := 100 * done / max(total, 1)
	fmt.Fprintf(os.Stderr, "\r%d of %d (%d%%)%s", done, total, percent, eraseRestOfLine)
	r.progressOnView = true
	r.nextDrawing.Reset(progressInterval)
}

func (r *remarks) endProgress() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.eraseProgress()
	r.nextDrawing = nil
}

// eraseProgress needs mu to be held.
func (r *remarks) eraseProgress() {
	if r.progressOnView {
		fmt.Fprint(os.Stderr, "\r"+eraseRestOfLine)
		r.progressOnView = false
	}
}
