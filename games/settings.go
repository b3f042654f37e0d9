package games

// Kind is the form that a key's value takes.
type Kind int

// The kinds of value.
const (
	Text   Kind = iota // one scalar, among Choices if there are any
	Number             // a whole number, not negative
	Flag               // true or false
	List               // a list of scalars or rows of them, or one scalar
	File               // the path of a file, which is loaded
)

// A Key is a name that a scenario may use.
type Key struct {
	Name    string
	Help    string
	Kind    Kind
	Choices []string
	// Replaces names a key that cannot be given together with this one.
	Replaces string
}

// FindKey returns the key of that name.
func FindKey(keys []Key, name string) (Key, bool) {
	for _, key := range keys {
		if key.Name == name {
			return key, true
		}
	}
	return Key{}, false
}

// Settings holds values by the name of their key.
type Settings map[string]Value

// A Value is a setting as it was written.
type Value struct {
	At Place
	// Text is the scalar, or the path of a file. It is empty for a list.
	Text string
	// Items holds the entries of a list; a lone scalar is a list of one.
	Items []Value
	// Data is the content of a file.
	Data []byte
}
