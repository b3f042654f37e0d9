package toolchain

import "testing"

func TestConstantFollowsNamesToOneInteger(t *testing.T) {
	structure := &Structure{constants: map[string]int64{"NORTH": 2, "SOUTH": 3}}
	macros := map[string]string{
		"SIZE": "(10)", "ROWS": "SIZE", "BLOCKED": "( - 1 )", "MASK": "0x1f", "EMPTY": "'.'", "OK": "true",
		"UP": "NORTH", "SOUTH": "SOUTH",
		"AREA": "(SIZE * SIZE)", "TITLE": `"a"`, "PING": "PONG", "PONG": "PING", "NOTHING": "",
	}

	known := map[string]int64{
		"SIZE": 10, "ROWS": 10, "BLOCKED": -1, "MASK": 31, "EMPTY": '.', "OK": 1, "NORTH": 2, "UP": 2, "SOUTH": 3,
	}
	for name, want := range known {
		got, ok := structure.Constant(name, macros)
		if !ok || got != want {
			t.Errorf("%s: got %d, %t, want %d", name, got, ok, want)
		}
	}

	for _, name := range []string{"AREA", "TITLE", "PING", "NOTHING", "MISSING"} {
		if got, ok := structure.Constant(name, macros); ok {
			t.Errorf("%s is no plain integer, but gave %d", name, got)
		}
	}
}
