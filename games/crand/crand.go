// Package crand reproduces srand and rand of four C libraries, bit for bit.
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

const mersenne31 = 1<<31 - 1

// glibc is an additive generator with lags 31 and 3, whose first 310 values are thrown away.
func glibc(seed uint32) Generator {
	var state [31]uint32
	state[0] = max(seed, 1)
	word := int64(int32(state[0]))
	for i := 1; i < len(state); i++ {
		word = 16807 * word % mersenne31
		if word < 0 {
			word += mersenne31
		}
		state[i] = uint32(word)
	}
	for range 10 {
		for i := 3; i < len(state); i++ {
			state[i] += state[i-3]
		}
		for i := range 3 {
			state[i] += state[i+28]
		}
	}
	rear := 0
	return func() int {
		front := (rear + 3) % len(state)
		state[front] += state[rear]
		rear = (rear + 1) % len(state)
		return int(state[front] >> 1)
	}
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
	x := uint64(seed)
	return func() int {
		if x == 0 {
			x = 123459876
		}
		x = 16807 * x % mersenne31
		return int(x)
	}
}
