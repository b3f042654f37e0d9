package toolchain

import "testing"

func TestTextIsWhatTheCompilerCanRead(t *testing.T) {
	tests := map[string]string{
		"\xef\xbb\xbfint a;":      "int a;",
		"\xff\xfea\x00;\x00":      "a;",
		"int a;\r\n\x1a":          "int a;\r\n",
		"puts(\"caf\xe9 au\");\n": "puts(\"caf\xe9 au\");\n", // the program must print these very bytes
	}
	for data, want := range tests {
		if got := Text([]byte(data)); got != want {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func TestWithoutCommentsKeepsLinesAndLiterals(t *testing.T) {
	const source = "a /* one\ntwo */ b // three\nputs(\"// four\"); c = '\"'; // five"
	const want = "a  \n b  \nputs(\"// four\"); c = '\"';  "
	if got := WithoutComments(source); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTrailBackslashes(t *testing.T) {
	const shiftJIS = "// \x95\\\r\nputs(\"\x95\\\");\n"
	if got := withoutTrailBackslashesEndingComments(shiftJIS); got != "// \x95?\r\nputs(\"\x95\\\");\n" {
		t.Errorf("in comments: got %q", got)
	}
	if got := withoutTrailBackslashes(shiftJIS); got != "// \x95?\r\nputs(\"\x95?\");\n" {
		t.Errorf("everywhere: got %q", got)
	}

	const utf8 = `puts("café\n");`
	if got := withoutTrailBackslashes(utf8); got != utf8 {
		t.Errorf("UTF-8: got %q", got)
	}
}
