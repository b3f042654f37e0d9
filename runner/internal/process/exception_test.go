package process

import (
	"fmt"
	"testing"
)

const traceback = "Traceback (most recent call last):\n  File \"a.py\", line 2, in <module>\n    f()\n"

func TestUncaughtException(t *testing.T) {
	const inAnother = "\nDuring handling of the above exception, another exception occurred:\n\n"
	tests := []struct {
		lastWords string
		source    string
		want      string
	}{
		{traceback + "ValueError: bad\n", "", "ValueError: bad"},
		{traceback + "ValueError: bad\n", "import traceback", "ValueError: bad"},
		{traceback + "ValueError: bad\nand worse\n\n  and worst\n", "", "ValueError: bad"},
		{traceback + "KeyError: 1\n" + inAnother + traceback + "my.Trouble: two\nlines\n", "", "my.Trouble: two"},
		{traceback + "ValueError: bad\nThe program went on.\n", "traceback.print_exc()", ""},
		{"Exception in thread \"main\" java.lang.Error\n\tat Main\n", "", "java.lang.Error"},
		{"Error: no such student\n", "", ""},
	}
	for _, test := range tests {
		got, found := uncaughtException(test.lastWords, map[string]string{"a.py": test.source})
		if found != (test.want != "") || found && got.summary != test.want {
			t.Errorf("%q: got %+v, %t, want %q", test.lastWords, got, found, test.want)
		}
	}
}

func TestOnlyAReadWhoseLineIsUnusedHoldsTheWindowOpen(t *testing.T) {
	const python = "Bye" + traceback + "EOFError: EOF when reading a line\n"
	const java = "ByeException in thread \"main\" java.util.NoSuchElementException: No line found\n" +
		"\tat java.base/java.util.Scanner.nextLine(Scanner.java:1651)\n\tat A.main(A.java:2)\n"
	tests := []struct {
		lastWords, statement string
		want                 bool
	}{
		{python, `input()`, true},
		{python, `    input("Press (any) key: ")  # wait` + "\r", true},
		{python, `main(); input()`, true},
		{python, `key = input("Press a key")`, true},
		{python, `sys.exit(input())`, true},
		{python, `n = input()`, false},
		{python, `total += int(input())`, false},
		{python, `print(input())`, false},
		{python, `while input() != "q":`, false},
		{python, `if input(): go()`, false},
		{java, `in.nextLine();`, true},
		{java, `new Scanner(System.in).nextLine();`, true},
		{java, `n = in.nextLine();`, false},
		{java, `use(in.nextLine());`, false},
		{java, `return in.nextLine();`, false},
	}
	for _, test := range tests {
		source := fmt.Sprintf("print(n)\n%s\n", test.statement)
		exception, _ := uncaughtException(test.lastWords, nil)
		got := exception.onlyHeldWindowOpen(map[string]string{"a.py": source, "A.java": source})
		if got != test.want || exception.start != len("Bye") {
			t.Errorf("%q: got %t for %+v", test.statement, got, exception)
		}
	}
}
