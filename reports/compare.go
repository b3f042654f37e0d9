package reports

import "playmark/games"

// A Content is a [games.Content], and can stand wherever one is wanted.
type Content games.Content

// Inline is [games.Inline].
func Inline(text string) Content {
	return games.Inline(text)
}

// Compare draws the result of [games.Comparison.Compare]. It returns nil if the texts are the same.
func Compare(how games.Comparison, expected, actual Content, lenientEnd bool) (*Diff, error) {
	difference, err := how.Compare(expected, actual, lenientEnd)
	return DiffOf(difference), err
}
