package splice

// An Entry is a key with a text, or with further entries.
type Entry struct {
	Key  string
	Text string
	// Bare says that Text is a number or a word, to be written without quotes.
	Bare bool
	// Children is nil for an entry with a text.
	Children []Entry
}

// Changes returns the wanted entries that differ from the present ones, each with only its changed children.
// An entry that is present but not wanted is no change: nothing is ever removed.
func Changes(wanted, present []Entry) []Entry {
	var changes []Entry
	for _, entry := range wanted {
		old, exists := find(present, entry.Key)
		differs := !exists || entry.Text != old.Text
		if entry.Children != nil {
			entry.Children = Changes(entry.Children, old.Children)
			differs = entry.Children != nil
		}
		if differs {
			changes = append(changes, entry)
		}
	}
	return changes
}

func find(entries []Entry, key string) (Entry, bool) {
	for _, entry := range entries {
		if entry.Key == key {
			return entry, true
		}
	}
	return Entry{}, false
}
