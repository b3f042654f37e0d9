package process

import "testing"

func TestUncaughtException(t *testing.T) {
	const traceback = "Traceback (most recent call last):\n  File \"a.py\", line 2, in <module>\n    f()\n"
	tests := map[string]string{
		traceback + "ValueError: bad\n":                             "ValueError: bad",
		traceback + "EOFError: EOF when reading a line\n":           "",
		traceback + "ValueError: bad\nThe program went on.\n":       "",
		"Exception in thread \"main\" java.lang.Error\n\tat Main\n": "java.lang.Error",
		"Error: no such student\n":                                  "",
	}
	for lastWords, want := range tests {
		got, found := uncaughtException(lastWords)
		if got != want || found != (want != "") {
			t.Errorf("%q: got %q, %t, want %q", lastWords, got, found, want)
		}
	}
}
