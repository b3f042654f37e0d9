package games

import "testing"

func TestTypesThatAreTheSameInACall(t *testing.T) {
	// The types of a row are the same, and differ from those of every other row.
	rows := [][]string{
		{"int", "const int", "volatile  int"},
		{"int *", "int*", "int[]", "const int [10]", "int[N]", "int * const"},
		{"int **", "int *[]", "int * *"},
		{"int &", "const int&"},
		{"int (*)[10]", "int[][10]", "int [5][10]"},
		{"int (*)[11]"},
		{"unsigned", "unsigned int"},
		{"long", "long int"},
		{"long long", "long long int"},
		{"short", "short int"},
		{"unsigned long", "long unsigned int", "size_t", "std::size_t"},
		{"char"},
		{"unsigned char"},
		{"double"},
		{"long double"},
		{"bool", "_Bool"},
		{"struct node *", "node*", "class node *"},
		{"std::string", "string", "const std::string"},
		{"std::vector<int> &", "const vector<int, allocator<int> >&"},
		{"constant"},
		{"ant"},
	}

	for i, row := range rows {
		for j, other := range rows {
			for _, spelling := range row {
				for _, written := range other {
					same := Type{Spelling: spelling, Resolved: spelling}.is(written)
					if same != (i == j) {
						t.Errorf("%q and %q: got %v", spelling, written, same)
					}
				}
			}
		}
	}
}

func TestATypedefGoesByEitherName(t *testing.T) {
	word := Type{Spelling: "Word", Resolved: "char *"}
	for written, want := range map[string]bool{"Word": true, "char[]": true, "_": true, "char": false} {
		if word.is(written) != want {
			t.Errorf("%s: want %v", written, want)
		}
	}
}
