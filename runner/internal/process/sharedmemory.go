package process

import (
	"bytes"
	"sync/atomic"
	"time"
	"unsafe"

	"playmark/games"
)

const (
	sharedMemoryMagic = 0x6b72616d79616c70
	maxArguments      = 6
	maxArgumentSize   = 1024
	maxNameSize       = 256
	// unsetPattern is what each byte of an unset variable holds.
	unsetPattern = 0xFE
)

// sharedMemory is how we set a run up for the preloaded runtime, and learn what happened in it. It mirrors
// shared_memory.h in the runtime, field for field. The program can write to it, so it is trusted no further than that.
type sharedMemory struct {
	settings  runSettings
	notes     runNotes
	arguments [maxArguments]argumentMemory
}

const sharedMemorySize = int(unsafe.Sizeof(sharedMemory{}))

// runSettings are what we tell the runtime.
type runSettings struct {
	magic      int64
	clock      int64
	drawBudget int64
	smallDraws flag
	compiled   flag
	fillHeap   flag
	natural    flag
	// realWorld gives a natural run its real pid, and clocks that go at the true rate.
	realWorld      flag
	sleepAllowance time.Duration
	onlyStart      flag
	linesTyped     int64
	// function is the address to call in place of main, or 0.
	function  int64
	values    [maxArguments]int64
	isPointer [maxArguments]flag
	rowSize   [maxArguments]int64
	standIn   cString
}

// runNotes are what the runtime tells us.
type runNotes struct {
	started      flag
	outcome      runtimeOutcome
	result       int64
	seedings     int64
	comparisons  int64
	tookShortcut flag
	slept        time.Duration
	sleptReally  flag
	hasCompany   flag
	sleepers     int64
	missed       cString
}

// A runtimeOutcome says why the runtime ended a run, if it did.
type runtimeOutcome int64

const (
	ranOutOfDraws runtimeOutcome = iota + 1
	sleptTooLong
	functionReturned
)

// argumentMemory is what a pointer argument points to. The padding lets a stray index do no harm.
type argumentMemory struct {
	paddingBefore, content, paddingAfter [maxArgumentSize]byte
}

// viewSharedMemory takes bytes of the length sharedMemorySize.
func viewSharedMemory(mapped []byte) *sharedMemory {
	return (*sharedMemory)(unsafe.Pointer(&mapped[0]))
}

// prepare sets a run up, and forgets the last one.
func (m *sharedMemory) prepare(launch games.Launch, compiled bool) {
	m.notes = runNotes{}
	m.settings = runSettings{
		magic:      sharedMemoryMagic,
		clock:      int64(launch.Clock),
		smallDraws: flagOf(launch.SmallDraws),
		compiled:   flagOf(compiled),
		// Filling the heap touches blocks that a program may only have reserved, and must not cost it marks.
		fillHeap: flagOf(launch.Patience != games.Patient),
		natural:  flagOf(launch.Natural),
		standIn:  cStringOf(launch.StandIn),
	}
	if launch.FewDraws {
		m.settings.drawBudget = drawBudgets[launch.Patience]
	}
}

// noteTyping tells the runtime that the program's wait for input is over.
func (m *sharedMemory) noteTyping() {
	atomic.AddInt64(&m.settings.linesTyped, 1)
}

// hasSleepers says whether a thread of the program is in a real sleep.
func (m *sharedMemory) hasSleepers() bool {
	return atomic.LoadInt64(&m.notes.sleepers) > 0
}

// A flag is a boolean as the runtime keeps it.
type flag int64

func flagOf(isSet bool) flag {
	if isSet {
		return 1
	}
	return 0
}

// A cString is a name that ends at its first zero byte.
type cString [maxNameSize]byte

// cStringOf cuts a name that is too long.
func cStringOf(name string) cString {
	var s cString
	copy(s[:len(s)-1], name)
	return s
}

func (s *cString) String() string {
	name, _, _ := bytes.Cut(s[:], []byte{0})
	return string(name)
}
