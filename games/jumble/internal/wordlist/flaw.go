package wordlist

// A Flaw is one way in which a word list departs from the handout's format.
type Flaw struct {
	Description string
	Count       int
	FirstLine   int
	Example     string
}

type flawKind int

// The kinds of flaw, in the order in which they are reported.
const (
	badEncoding flawKind = iota
	bareCR
	noCount
	wrongCount
	blankLine
	padded
	affixFlags
	lowerCase
	accented
	notLetters
	tooLong
	repeated
	outOfOrder

	flawKinds
)

// descriptions leaves out badEncoding and wrongCount, which quote the file.
var descriptions = [flawKinds]string{
	bareCR:     "lines that end in CR alone",
	noCount:    "no count on the first line",
	blankLine:  "blank lines",
	padded:     "blanks round a word",
	affixFlags: "/FLAGS after a word",
	lowerCase:  "lower-case letters",
	accented:   "letters other than A-Z",
	notLetters: "apostrophes, digits or other signs",
	tooLong:    "over 19 letters",
	repeated:   "duplicates",
	outOfOrder: "out of alphabetical order",
}

// A flawSet has a bit for each kind.
type flawSet uint16

func (s flawSet) has(kind flawKind) bool {
	return s&(1<<kind) != 0
}

func (s *flawSet) add(kind flawKind) {
	*s |= 1 << kind
}

func (s *flawSet) addIf(kind flawKind, present bool) {
	if present {
		s.add(kind)
	}
}
