// Package crand reproduces srand and rand of four C libraries, bit for bit.
//
// With it, an engine deals the same game from a seed as a C program does on Linux, Alpine, Windows or macOS:
//
//	rand := crand.Named("glibc")(seed)
//	direction := rand() % 4
package crand

import "playmark/games"

// A Generator returns what successive calls of rand would.
type Generator func() int

// A Library is a C library's srand.
type Library func(seed uint32) Generator

// Key is the setting that chooses a library.
var Key = games.Key{
	Name:    "libc",
	Help:    "The C library whose rand() the engine uses; glibc by default.",
	Choices: []string{"glibc", "musl", "msvc", "macos"},
}

// Named returns the library of one of [Key]'s choices, and glibc for any other name.
func Named(name string) Library {
	switch name {
	case "musl":
		return musl
	case "msvc":
		return msvc
	case "macos":
		return macos
	}
	return glibc
}

// minimalStandard is a step of Park and Miller's generator, which two of the libraries build on.
func minimalStandard(x int64) int64 {
	const modulus = 1<<31 - 1
	x = 16807 * x % modulus
	if x < 0 {
		x += modulus
	}
	return x
}

// glibc is an additive generator: each value is the sum of those 31 and 3 places before it.
const (
	longLag  = 31
	shortLag = 3
)

func glibc(seed uint32) Generator {
	state := glibcState(seed)
	rear := 0
	return func() int {
		front := (rear + shortLag) % longLag
		state[front] += state[rear]
		rear = (rear + 1) % longLag
		return int(state[front] >> 1)
	}
}

func glibcState(seed uint32) (state [longLag]uint32) {
	state[0] = max(seed, 1)
	word := int64(int32(state[0])) // glibc takes the seed as signed
	for i := 1; i < longLag; i++ {
		word = minimalStandard(word)
		state[i] = uint32(word)
	}

	// The first 310 values are thrown away, here a whole round of the state at a time.
	for range 10 {
		for i := shortLag; i < longLag; i++ {
			state[i] += state[i-shortLag]
		}
		for i := range shortLag {
			state[i] += state[i+longLag-shortLag]
		}
	}
	return state
}

func musl(seed uint32) Generator {
	x := uint64(seed - 1)
	return func() int {
		x = 6364136223846793005*x + 1
		return int(x >> 33)
	}
}

func msvc(seed uint32) Generator {
	x := seed
	return func() int {
		x = 214013*x + 2531011
		return int(x >> 16 & 32767)
	}
}

func macos(seed uint32) Generator {
	x := int64(seed)
	return func() int {
		if x == 0 {
			x = 123459876 // or it would stay 0
		}
		x = minimalStandard(x)
		return int(x)
	}
}
