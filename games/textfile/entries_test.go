package textfile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

func numberedEntries(data string) ([]string, error) {
	var entries []string
	err := EachEntry(strings.NewReader(data), nil, func(line int, entry string) error {
		entries = append(entries, fmt.Sprint(line, " ", entry))
		return nil
	})
	return entries, err
}

func TestEntriesKeepTheirLineNumbers(t *testing.T) {
	got, err := numberedEntries("# puzzles\r\n one \r\n\r\ntwo # hard\rthree\n\ufefffour\n\x1a")
	want := []string{"2 one", "4 two", "5 three", "6 four"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestEntriesInEachEncoding(t *testing.T) {
	for _, form := range savedForms {
		got, err := numberedEntries(form.data)
		if err != nil || !slices.Equal(got, []string{"1 thé"}) {
			t.Errorf("%q: got %q, %v", form.data, got, err)
		}
	}
}

func TestBadListsAreRefused(t *testing.T) {
	if _, err := numberedEntries("one\nt\x00wo\n"); !errors.Is(err, ErrBinary) {
		t.Errorf("a NUL: got %v", err)
	}

	_, err := numberedEntries("one\n" + strings.Repeat("x", 1<<20+1))
	if err == nil || err.Error() != "line 2 is longer than the limit of 1 MiB" {
		t.Errorf("a long line: got %v", err)
	}
}

func TestAnEntryIsVisitedBeforeTheNextRead(t *testing.T) {
	typist := io.MultiReader(strings.NewReader("a\r"), strings.NewReader("\nb\n"))
	var events []string
	idle := func() { events = append(events, "wait") }
	enough := errors.New("enough")

	err := EachEntry(typist, idle, func(_ int, entry string) error {
		events = append(events, entry)
		if entry == "b" {
			return enough
		}
		return nil
	})
	if !errors.Is(err, enough) || !slices.Equal(events, []string{"wait", "a", "wait", "b"}) {
		t.Errorf("got %q, %v", events, err)
	}
}
