package process

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"playmark/games"
	"playmark/runner/internal/process/backend"
	"playmark/scenarios"
)

// The tests of this file build and run real programs.

// smallLimits are passed quickly.
var smallLimits = scenarios.Limits{CPUSeconds: 0.3, MemoryMiB: 64, OutputKiB: 16}

// openBuilder opens a builder at exactly that level. It skips the test where that cannot be done, unless the level is
// named in REQUIRE_ISOLATION, with commas between the names.
func openBuilder(t *testing.T, level backend.Level, config Config) *Builder {
	t.Helper()
	if testing.Short() {
		t.Skip("builds and runs programs")
	}
	giveUp := t.Skipf
	if slices.Contains(strings.Split(os.Getenv("REQUIRE_ISOLATION"), ","), string(level)) {
		giveUp = t.Fatalf
	}

	t.Setenv("PLAYMARK_ISOLATION", string(level))
	config.NoSandbox = level == backend.None
	builder, err := Open(config)
	if err != nil {
		giveUp("cannot run programs at the level %s: %v", level, err)
	}
	t.Cleanup(builder.Close)

	if builder.Provenance.Isolation != level {
		giveUp("this machine lacks the level %s: %v", level, builder.Provenance.Refused)
	}
	return builder
}

func oneFile(name, content string) Files {
	return Files{Content: map[string][]byte{name: []byte(content)}, Main: name}
}

func mustBuild(t *testing.T, builder *Builder, files Files) Program {
	t.Helper()
	program, err := builder.Build(t.Context(), files)
	if failure, ok := errors.AsType[*BuildFailure](err); ok {
		t.Fatal(failure.Output)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	return program
}

func mustRun(t *testing.T, program Program, launch games.Launch, lines ...string) games.Transcript {
	t.Helper()
	transcript, err := program.Run(launch, games.Typing(lines))
	if err != nil {
		t.Fatal(err)
	}
	return transcript
}

func testProgram(t *testing.T, name string) Files {
	t.Helper()
	source, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return oneFile(name, string(source))
}

// acting returns a launch in which testdata/actor.c plays one of its parts.
func acting(part ...string) games.Launch {
	return games.Launch{Args: part, Patience: games.Patient}
}

func TestProgramAtEachLevel(t *testing.T) {
	for _, level := range []backend.Level{backend.Namespaces, backend.Landlock, backend.None} {
		t.Run(string(level), func(t *testing.T) { testProgramAt(t, level) })
	}
}

func TestProgramOnThePortableBackend(t *testing.T) {
	levels := map[string]backend.Level{backend.Portable: backend.Namespaces, "posix": backend.None}
	for name, level := range levels {
		t.Run(name, func(t *testing.T) {
			t.Setenv("PLAYMARK_BACKEND", name)
			testProgramAt(t, level)
		})
	}
}

func testProgramAt(t *testing.T, level backend.Level) {
	builder := openBuilder(t, level, Config{Limits: smallLimits})
	actor := mustBuild(t, builder, testProgram(t, "actor.c"))

	t.Run("dialogue", func(t *testing.T) { testDialogue(t, actor) })
	t.Run("endings", func(t *testing.T) { testEndings(t, actor) })
	t.Run("files", func(t *testing.T) { testFiles(t, actor) })
	t.Run("clock", func(t *testing.T) { testClock(t, actor) })
	t.Run("call", func(t *testing.T) { testCall(t, actor) })
	if level != backend.None {
		t.Run("privacy", func(t *testing.T) { testPrivacy(t, actor) })
	}
}

func TestProgramWithoutTheForkServer(t *testing.T) {
	t.Setenv("PLAYMARK_FORK_SERVER", "off")
	builder := openBuilder(t, backend.None, Config{Limits: smallLimits})
	actor := mustBuild(t, builder, testProgram(t, "actor.c"))

	testDialogue(t, actor)
	testClock(t, actor)
	testCall(t, actor)
}

func testDialogue(t *testing.T, actor Program) {
	// The second time, it is a new fork of the same server.
	for range 2 {
		got := mustRun(t, actor, acting("measure"), "ab", "")
		want := games.Transcript{
			Screen: "? ab\n2\n? \n0\n? bye\n",
			Typed:  []games.Input{{Offset: 2, Line: "ab"}, {Offset: 9, Line: ""}},
		}
		if got.Screen != want.Screen || !slices.Equal(got.Typed, want.Typed) || got.Ending != games.Exited {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}

	longerThanATerminalsLine := strings.Repeat("x", 20_000)
	if got := mustRun(t, actor, acting("measure"), longerThanATerminalsLine).Output(); got != "? 20000\n? bye\n" {
		t.Errorf("after a long line: got %q", got)
	}

	if got := mustRun(t, actor, acting("poll"), "late").Screen; got != "late\nready\n" {
		t.Errorf("waiting without a read: got %q", got)
	}

	var shown string
	got, err := actor.Run(acting("measure"), func(screen string) games.Reply {
		shown = screen
		return games.Reply{Action: games.Interrupt}
	})
	if err != nil || shown != "? " || got.Ending != games.Interrupted {
		t.Errorf("interrupted at %q: got %+v, %v", shown, got, err)
	}
}

func testEndings(t *testing.T, actor Program) {
	tests := []struct {
		part   string
		ending games.Ending
		cause  string
	}{
		{"crash", games.Crashed, "crashed: segmentation fault"},
		{"abort", games.Crashed, "crashed: aborted"},
		{"spin", games.Hung, "did not end within 0.3 s of CPU time"},
		{"block", games.Hung, "stood still"},
		{"sleep", games.Hung, "went on sleeping"},
		{"animate", games.Hung, "went on drawing and sleeping"},
		{"insist", games.Hung, "kept asking for input"},
		{"flood", games.Flooded, "printed more than 16 KiB"},
		{"sparse", games.Flooded, "more than 16 MiB"},
		{"threads", games.Flooded, "started more than 64 processes"},
		{"processes", games.Flooded, "started more than 64 processes"},
		{"hoard", games.OutOfMemory, "needed more than 64 MiB"},
		{"hoard and wait", games.OutOfMemory, "needed more than 64 MiB"},
	}
	for _, test := range tests {
		escapesPS := test.part == "threads" || test.part == "hoard"
		if escapesPS && os.Getenv("PLAYMARK_BACKEND") == "posix" {
			continue // it shows neither threads nor a peak that has passed
		}
		got := mustRun(t, actor, acting(test.part))
		if got.Ending != test.ending || !strings.Contains(got.Cause, test.cause) {
			t.Errorf("%s: got ending %d, %q", test.part, got.Ending, got.Cause)
		}

		next := mustRun(t, actor, acting("exit"))
		if next.Ending != games.Exited || next.ExitCode != 3 || next.Screen != "" || next.Files != nil {
			t.Errorf("%s left something to the next run: %+v", test.part, next)
		}
	}

	drawing := games.Launch{Args: []string{"draw"}, FewDraws: true}
	if got := mustRun(t, actor, drawing); got.Ending != games.Hung || !got.OutOfDraws {
		t.Errorf("draw: got %+v", got)
	}
}

func testFiles(t *testing.T, actor Program) {
	launch := acting("copy", "in.txt")
	launch.Files = map[string]string{"in.txt": "one\n", "data/unused.txt": "two\n"}
	got := mustRun(t, actor, launch)
	if !maps.Equal(got.Files, map[string]string{"copy.txt": "one\n"}) || got.Missed != "" {
		t.Errorf("got %+v", got)
	}

	launch.Args = []string{"copy", `C:\words.txt`}
	launch.StandIn = "in.txt"
	got = mustRun(t, actor, launch)
	if got.Files["copy.txt"] != "one\n" || got.Missed != `C:\words.txt` {
		t.Errorf("with a stand-in: got %+v", got)
	}

	launch.Args = []string{"copy", "Output.txt"}
	if got := mustRun(t, actor, launch); got.Screen != "cannot read\n" {
		t.Errorf("an output needs no stand-in: got %+v", got)
	}
}

func testPrivacy(t *testing.T, actor Program) {
	// Its permissions let anybody read it, so only the isolation stands in the way.
	private, err := os.CreateTemp("", "private")
	if err != nil {
		t.Fatal(err)
	}
	defer os.Remove(private.Name())
	if err := errors.Join(private.Chmod(0o644), private.Close()); err != nil {
		t.Fatal(err)
	}

	if got := mustRun(t, actor, acting("copy", private.Name())); got.Screen != "cannot read\n" {
		t.Errorf("got %+v", got)
	}
}

func testClock(t *testing.T, actor Program) {
	runAt := func(clock uint32) games.Transcript {
		launch := acting("seed")
		launch.Clock = clock
		return mustRun(t, actor, launch)
	}
	first := runAt(1000)
	other := runAt(1001)
	again := runAt(1000)

	times, noise, _ := strings.Cut(first.Screen, "\n")
	if times != "1000 1060" || first.Seedings != 1 {
		t.Errorf("got %+v", first)
	}
	if again.Screen != first.Screen || strings.HasSuffix(other.Screen, "\n"+noise) {
		t.Errorf("the clock must decide the noise: got %q, %q and %q", first.Screen, other.Screen, again.Screen)
	}
}

func functionOf(t *testing.T, program Program, name string) games.Function {
	t.Helper()
	source, err := program.Source()
	if err != nil || source == nil {
		t.Fatalf("no source: %v", err)
	}
	functions := source.Named(name)
	if len(functions) != 1 {
		t.Fatalf("got %d functions named %s", len(functions), name)
	}
	return functions[0]
}

func testCall(t *testing.T, actor Program) {
	stamp := functionOf(t, actor, "stamp")
	got, err := actor.Call(games.Call{
		Function:  stamp,
		Arguments: []games.Argument{{Memory: []byte("....")}, {Value: 2}},
		Patience:  games.Patient,
	})
	if err != nil || !got.Returned || got.Value != 3 || string(got.Memory[0]) != "..#." {
		t.Errorf("got %+v, %v", got, err)
	}

	got, err = actor.Call(games.Call{Function: stamp, Arguments: []games.Argument{{}, {}}, Patience: games.Patient})
	if err != nil || got.Returned || got.Ending != games.Crashed {
		t.Errorf("with a null pointer: got %+v, %v", got, err)
	}
}

func TestWhatTheCompilerKnows(t *testing.T) {
	builder := openBuilder(t, backend.None, Config{})
	program := mustBuild(t, builder, testProgram(t, "structure.c"))

	got := functionOf(t, program, "fill")
	integer := games.Type{Spelling: "int", Resolved: "int", Integer: 4}
	want := games.Function{
		Name:   "fill",
		Symbol: "fill",
		At:     games.Place{File: "structure.c", Line: 10},
		Parameters: []games.Type{
			{Spelling: "Row *", Resolved: "char (*)[10]", Integer: 1, Indirections: 1, Row: 10},
			integer,
			{Spelling: "double", Resolved: "double"},
		},
		Result: games.Type{Spelling: "void", Resolved: "void"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf(" got %+v\nwant %+v", got, want)
	}

	source, _ := program.Source()
	if !source.Recursive(got) || !slices.Equal(source.UnsetGlobals, []string{"grid"}) {
		t.Errorf("got calls %+v and unset globals %q", source.Calls, source.UnsetGlobals)
	}

	for name, want := range map[string]int64{"SIZE": 10, "WEST": 5, "BLOCKED": -1} {
		value, known, err := program.Constant(name)
		if err != nil || !known || value != want {
			t.Errorf("%s: got %d, %t, %v", name, value, known, err)
		}
	}
}

func TestSanitizersNameTheFaultAndItsLine(t *testing.T) {
	builder := openBuilder(t, backend.None, Config{})
	program := mustBuild(t, builder, testProgram(t, "memory.c"))
	works, err := program.Sanitizes()
	if err != nil {
		t.Fatal(err)
	}
	if !works {
		t.Skip("the compiler has no sanitizers")
	}

	tests := map[string]*games.MemoryFault{
		"tidy": nil,
		"late": {Description: "a write of memory that was already freed", At: games.Place{File: "memory.c", Line: 12}},
		"leak": {Leak: true, Description: "8 bytes in 1 block", At: games.Place{File: "memory.c", Line: 7}},
	}
	for fault, want := range tests {
		got := mustRun(t, program, games.Launch{Args: []string{fault}, Sanitized: true, Patience: games.Patient})
		if strings.TrimSpace(got.Screen) != "start" || !reflect.DeepEqual(got.Memory, want) {
			t.Errorf("%s: got %q and %+v", fault, got.Screen, got.Memory)
		}
	}
}

func TestHabitsOfWindowsWork(t *testing.T) {
	builder := openBuilder(t, backend.None, Config{})
	program := mustBuild(t, builder, testProgram(t, "windows.c"))

	got := mustRun(t, program, acting(), "k", "", "7 skip ann % 9")
	if got.Output() != "107 13 7 ANN 9\n" {
		t.Errorf("got %q", got.Screen)
	}
	if want := []string{"void main", "scanf_s", "Conio.h", "windows.h"}; !slices.Equal(program.Habits(), want) {
		t.Errorf("got habits %q, want %q", program.Habits(), want)
	}
}

func TestABuildFailureNamesItsPlace(t *testing.T) {
	builder := openBuilder(t, backend.None, Config{})
	_, err := builder.Build(t.Context(), oneFile("bad.c", "int main(void) {\n\treturn missing;\n}\n"))

	failure, ok := errors.AsType[*BuildFailure](err)
	if !ok || !reflect.DeepEqual(failure.At, &games.Place{File: "bad.c", Line: 2}) {
		t.Errorf("got %#v", err)
	}
}

func TestASuitesOwnCommands(t *testing.T) {
	commands := scenarios.Toolchain{Build: `cp "$SOURCE" built.sh`, Command: "sh built.sh"}
	builder := openBuilder(t, backend.None, Config{Toolchain: commands})
	program := mustBuild(t, builder, oneFile("greet.sh", `read name; echo "$1 $name" | tee said.txt; exit 4`))

	got := mustRun(t, program, acting("hello"), "Ann")
	wantFiles := map[string]string{"said.txt": "hello Ann\n"}
	if got.Screen != "Ann\nhello Ann\n" || got.ExitCode != 4 || !maps.Equal(got.Files, wantFiles) {
		t.Errorf("got %+v", got)
	}
}

func TestAChildThatEndsDoesNotInterruptTheNextFork(t *testing.T) {
	builder := openBuilder(t, backend.None, Config{Toolchain: scenarios.Toolchain{Command: `sh "$SOURCE"`}})
	pipelines := strings.Repeat(": | : | : | :\n", 25)
	program := mustBuild(t, builder, oneFile("pipes.sh", pipelines+"echo done"))

	for range 8 {
		if got := mustRun(t, program, acting()); got.Screen != "done\n" {
			t.Fatalf("got %+v", got)
		}
	}
}

func TestCancellingEndsARun(t *testing.T) {
	builder := openBuilder(t, backend.None, Config{Toolchain: scenarios.Toolchain{Command: `sh "$SOURCE"`}})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	program, err := builder.Build(ctx, oneFile("spin.sh", "read line; while :; do :; done"))
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()

	_, err = program.Run(acting(), func(string) games.Reply {
		cancel()
		return games.Reply{Line: "go"}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
