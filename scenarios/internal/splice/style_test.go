package splice

import "testing"

func TestBlockWritesTextsThatReadBack(t *testing.T) {
	tests := []struct {
		style      Style
		text, want string
	}{
		{Style{}, "", `k: ""` + "\n"},
		{Style{}, "one line", `k: "one line"` + "\n"},
		{Style{}, "a\n\né\n", "k: |\n  a\n\n  é\n"},
		{Style{}, "a\nb? ", "k: |-\n  a\n  b? \n"},
		{Style{}, "\n a\n", "k: |2\n\n   a\n"},
		{Style{}, "a\n\n", `k: "a\n\n"` + "\n"},
		{Style{}, "a\r\n", `k: "a\r\n"` + "\n"},
		{Style{}, "\xff\n", "k: !!binary /wo=\n"},
		{Style{NoBlocks: true}, "a\n", `k: "a\n"` + "\n"},
		{Style{ASCIIOnly: true}, "é\n", `k: "\u00e9\n"` + "\n"},
	}
	for _, test := range tests {
		written := test.style.Block(Entry{Key: "k", Text: test.text}, 0)
		if written != test.want {
			t.Errorf("%q:\n got %q\nwant %q", test.text, written, test.want)
		}

		var read string
		err := rootOf(t, written).Content[1].Decode(&read)
		if err != nil || read != test.text {
			t.Errorf("%q reads back as %q, %v", test.text, read, err)
		}
	}
}

func TestWordQuotesOnlyWhatNeedsIt(t *testing.T) {
	for name, want := range map[string]string{"out-1.txt": "out-1.txt", "a: b": `"a: b"`, "-a": `"-a"`, "": `""`} {
		if got := (Style{}).Word(name); got != want {
			t.Errorf("%q is written as %s", name, got)
		}
	}
}
