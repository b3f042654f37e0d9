package dialogue

// This file holds all that the examiners know of English: the keys that are most often yes, no and quit.
// They are only guesses, and the effect of a guess decides. Add no other language, since no list would be complete.

var (
	yesKeys  = []string{"y", "Y"}
	noKeys   = []string{"n", "N"}
	quitKeys = []string{"q", "Q"}
)
