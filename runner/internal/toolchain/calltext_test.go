package toolchain

import (
	"slices"
	"testing"
)

func TestACallIsSplitBeforeItsValue(t *testing.T) {
	tests := []struct{ call, statements, value string }{
		{"gcd(4, 6);", "", "gcd(4, 6)"},
		{"int a[] = {2, 1}; sort(a, 2); a", "int a[] = {2, 1}; sort(a, 2);", "a"},
		{`count("a;b", ';') // two; no more`, "", `count("a;b", ';')`},
		{"for (i = 0; i < 3; i++) { push(i); } size()", "for (i = 0; i < 3; i++) { push(i); }", "size()"},
		{"(Point){1, 2}.x * area(2)", "", "(Point){1, 2}.x * area(2)"},
		{"n * half(n) == 2", "", "n * half(n) == 2"},
		{"new Node(1)", "", "new Node(1)"},
		{"for (int i = 0; i < 3; i++) show(i)", "for (int i = 0; i < 3; i++) show(i);", ""},
		{"while (more()) { show(); }", "while (more()) { show(); }", ""},
		{"if (f()) yes(); else no()", "if (f()) yes(); else no();", ""},
		{"Account mine(5)", "Account mine(5);", ""},
		{"char *text = greet()", "char *text = greet();", ""},
	}
	for _, test := range tests {
		statements, value := splitCall(test.call)
		if statements != test.statements || value != test.value {
			t.Errorf("%s: got %q and %q", test.call, statements, value)
		}
	}
}

func TestNamesInACall(t *testing.T) {
	const call = `char s[9] = "no(x = 1)"; int n = sizeof(s); trim(s, largest<int>(n == 2))`
	if got := calledNames(call); !slices.Equal(got, []string{"trim", "largest"}) {
		t.Errorf("called: got %q", got)
	}
	if got := namesIn(call, assignedName); !slices.Equal(got, []string{"s", "n"}) {
		t.Errorf("assigned: got %q", got)
	}
}
