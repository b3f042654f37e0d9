package process

import (
	"testing"
	"time"

	"playmark/games"
	"playmark/scenarios"
)

func TestLimitsFor(t *testing.T) {
	const disk = 16*mib + 100
	tests := map[string]struct {
		suite  scenarios.Limits
		launch games.Launch
		want   limits
	}{
		"a patient run gets the defaults": {
			launch: games.Launch{Patience: games.Patient},
			want:   limits{cpu: 2 * time.Second, memory: 256 * mib, output: 1024 * kib, disk: disk},
		},
		"or the suite's own": {
			suite:  scenarios.Limits{CPUSeconds: 0.5, MemoryMiB: 32, OutputKiB: 8},
			launch: games.Launch{Patience: games.Patient},
			want:   limits{cpu: 500 * time.Millisecond, memory: 32 * mib, output: 8 * kib, disk: disk},
		},
		"an ordinary run gets less time and output, but all its memory": {
			want: limits{cpu: 500 * time.Millisecond, memory: 256 * mib, output: 128 * kib, disk: disk},
		},
		"a brief run gets less again": {
			launch: games.Launch{Patience: games.Brief},
			want:   limits{cpu: 50 * time.Millisecond, memory: 256 * mib, output: 32 * kib, disk: disk},
		},
		"the sanitizers get room of their own": {
			launch: games.Launch{Patience: games.Patient, Sanitized: true},
			want:   limits{cpu: 8 * time.Second, memory: 1024 * mib, output: 1088 * kib, disk: disk},
		},
	}
	for name, test := range tests {
		test.want.sleep = 5 * time.Second
		if test.launch.Patience == games.Brief {
			test.want.sleep /= 40
		}
		if got := limitsFor(test.suite, test.launch, 100); got != test.want {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, test.want)
		}
	}
}

func TestABriefRunLeavesAnInterpreterTimeToStart(t *testing.T) {
	java := languageOf(map[string]string{"Main.java": ""}, "java Main")
	for seconds, want := range map[float64]time.Duration{2: java.startUp, 0.1: 100 * time.Millisecond} {
		suite := scenarios.Limits{CPUSeconds: seconds}
		got := limitsFor(suite, games.Launch{Patience: games.Brief}, 0).forLanguage(java, suite)
		if got.cpu != want {
			t.Errorf("with a limit of %g s: got %v, want %v", seconds, got.cpu, want)
		}
	}
}
