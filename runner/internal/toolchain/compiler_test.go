package toolchain

import "testing"

func TestDescribeCompiler(t *testing.T) {
	const gnu = "\nCopyright (C) Free Software Foundation, Inc.\n"
	tests := []struct {
		banner       string
		isGCC        bool
		majorVersion int
	}{
		{"gcc (Debian 12.2.0-14) 12.2.0" + gnu, true, 12},
		{"gcc (Kit 1.26.0) 14.1.0" + gnu, true, 14},
		{"Debian clang version 16.0.6\nTarget: x86_64\n", false, 16},
		{"cc\n", false, 0},
	}
	for _, test := range tests {
		got := describeCompiler("cc", "/bin/cc", test.banner)
		if got.isGCC != test.isGCC || got.majorVersion != test.majorVersion {
			t.Errorf("%q: got %+v", test.banner, got)
		}
	}
}
