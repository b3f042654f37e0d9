package toolchain

import (
	"reflect"
	"slices"
	"testing"

	"playmark/games"
)

const reportHeading = "=================================================================\n==7==ERROR: "

func TestReportIsCutOffAndWorded(t *testing.T) {
	const printed = "Total: 3 "
	tests := map[string]*games.MemoryFault{
		"": nil,
		reportHeading + "AddressSanitizer: heap-buffer-overflow on address 0x6020\nWRITE of size 4 at 0x6020\n": {
			Description: "a write outside an allocated block",
		},
		reportHeading + "AddressSanitizer: attempting double-free on 0x6020\n": {
			Description: "a block was freed twice",
		},
		reportHeading + "AddressSanitizer: memcpy-param-overlap: memory ranges\n": {
			Description: "memcpy-param-overlap",
		},
		"AddressSanitizer:DEADLYSIGNAL\n" + reportHeading + "AddressSanitizer: SEGV on unknown address\n": {
			Description: "access to an invalid address",
		},
		"AddressSanitizer:DEADLYSIGNAL\n" + reportHeading + "AddressSanitizer: ABRT on unknown address\n": nil,
		"\n" + reportHeading + "LeakSanitizer: leaks\nSUMMARY: 24 byte(s) leaked in 2 allocation(s).\n": {
			Leak: true, Description: "24 bytes in 2 blocks",
		},
		"./a.c:4:9: runtime error: load of misaligned address 0x7ffc01\n": {
			Description: "load of misaligned address …",
		},
	}
	for report, want := range tests {
		screen, fault := CutReport(printed+report, nil)
		if screen != printed || !reflect.DeepEqual(fault, want) {
			t.Errorf("%q:\n got %q, %+v\nwant %q, %+v", report, screen, fault, printed, want)
		}
	}
}

func TestStackAddressesLeaveOutLibraries(t *testing.T) {
	const report = `
    #0 0x7f01 (/usr/lib/libasan.so.8+0x4a731)
    #1 0x401196  (/playmark/bin/checked+0x401196)
    #2 0x4011f0  (/playmark/bin/checked+0x4011f0)
`
	got := stackAddresses(report, "checked")
	if !slices.Equal(got, []uint64{0x401196, 0x4011f0}) {
		t.Errorf("got %x", got)
	}
}
