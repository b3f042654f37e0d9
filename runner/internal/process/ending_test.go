package process

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"playmark/games"
	"playmark/runner/internal/process/backend"
)

func TestEndingIsReadFromTheEvidence(t *testing.T) {
	segfault := backend.Exit{Code: -1, Signal: syscall.SIGSEGV}
	tests := map[string]struct {
		dialogueSaw  games.Ending
		exit         backend.Exit
		notes        runNotes
		diskIsFull   bool
		throughShell bool

		want      games.Ending
		wantCause string
	}{
		"an exit code is no crash": {exit: backend.Exit{Code: 139}, want: games.Exited},
		"unless a shell gives it for one": {
			exit: backend.Exit{Code: 139}, throughShell: true, want: games.Crashed, wantCause: "segmentation fault",
		},
		"a shell's other codes": {exit: backend.Exit{Code: 130}, throughShell: true, want: games.Exited},
		"a signal":              {exit: segfault, want: games.Crashed, wantCause: "segmentation fault"},
		"a signal without words of ours": {
			exit: backend.Exit{Code: -1, Signal: syscall.SIGKILL}, want: games.Crashed, wantCause: "signal killed",
		},
		"a peak between two looks": {
			exit: backend.Exit{PeakMemory: 9 * mib}, want: games.OutOfMemory, wantCause: "more than 8 MiB",
		},
		"the dialogue's reason stands": {dialogueSaw: games.Interrupted, exit: segfault, want: games.Interrupted},
		"a full disk comes first": {
			dialogueSaw: games.Hung, diskIsFull: true, want: games.Flooded, wantCause: "too many files",
		},
		"a flood with sleeps is an animation": {
			dialogueSaw: games.Flooded, notes: runNotes{slept: time.Minute}, want: games.Hung, wantCause: "drawing",
		},
		"the runtime counted too many draws": {
			notes: runNotes{outcome: ranOutOfDraws}, want: games.Hung, wantCause: "drew 100000 random numbers",
		},
	}
	for name, test := range tests {
		evidence := endingEvidence{
			exit:         test.exit,
			notes:        &test.notes,
			limits:       limits{memory: 8 * mib},
			diskIsFull:   test.diskIsFull,
			throughShell: test.throughShell,
		}
		transcript := games.Transcript{Ending: test.dialogueSaw}
		evidence.writeTo(&transcript)
		if transcript.Ending != test.want || !strings.Contains(transcript.Cause, test.wantCause) {
			t.Errorf("%s: got ending %d, %q", name, transcript.Ending, transcript.Cause)
		}
	}
}
