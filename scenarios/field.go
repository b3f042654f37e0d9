package scenarios

import "playmark/games"

// A field is a key of the scenario format, whose value goes into a T.
// The JSON Schema and docs/keys.md are made from the fields.
type field[T any] struct {
	name string
	help string
	// shape names a definition in the JSON Schema; see schema_test.go.
	shape string
	// role is needed at the top of a document and in a case. A key further down has that of the key above it.
	role role
	read func(l *loader, into *T, p pair)
}

// A role says what becomes of a key in the digest and in the public copy. The portable copy has every key.
type role int

const (
	// undecided is the role of no key at the top or in a case; a test sees to that.
	undecided role = iota
	// changesFindings is in the digest, so programs run again when it changes. Students see it.
	changesFindings
	// secret is in the digest too, but it and its files are left out of the public copy.
	secret
	// pricesOrShows is not in the digest, so saved results outlive a change. Students see it.
	// Only a key at the top can have this role, because the cases are digested whole.
	pricesOrShows
)

// roleAtTop returns the role of a key at the top of a document.
func roleAtTop(name string) role {
	if name == "format" {
		return pricesOrShows
	}
	if f, ok := markingFields.find(name); ok {
		return f.role
	}
	return roleInCase(name)
}

// roleInCase returns the role of a key in a case.
func roleInCase(name string) role {
	for _, table := range []fields[Case]{caseFields, sharedFields, seedFields} {
		if f, ok := table.find(name); ok {
			return f.role
		}
	}
	return changesFindings // as do the game, the cases, and all keys that a game declares
}

// fields is a table of keys.
type fields[T any] []field[T]

func (table fields[T]) find(name string) (*field[T], bool) {
	for i := range table {
		if table[i].name == name {
			return &table[i], true
		}
	}
	return nil, false
}

func (table fields[T]) names() []string {
	var names []string
	for _, f := range table {
		names = append(names, f.name)
	}
	return names
}

// readMapping reads a value that may have only these keys.
func (table fields[T]) readMapping(l *loader, into *T, mapping pair) {
	for _, p := range l.pairs(mapping.name(), mapping.value) {
		f, ok := table.find(p.name())
		if !ok {
			l.wrong(p.key, "unknown key %q%s", p.name(), games.Suggest(p.name(), table.names()))
			continue
		}
		f.read(l, into, p)
	}
}
