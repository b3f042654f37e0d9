// Package answers judges what a program answers, whatever words it uses. It knows no language.
//
// A program's wording is what stays the same from run to run, and what it shows when it waits for input. So from
//
//	Minutes: 7          How many minutes (1 to 99)? 7
//	Seconds: 420        7 minutes are 420 seconds.
//
// and a few more runs, only 420 is left on either side.
//
// A [Key] learns the wording of the reference, and a [Reader] that of one other program. Each has a style: a row of
// stages, of which each learns one thing from all runs and then marks it in any run (style.go). What is left unmarked
// is of three kinds, which are compared in this order:
//
//   - pictures and free text, character by character (pictures.go, passages.go);
//   - values, which are numbers and words that come from the input, one by one (values.go);
//   - messages such as "even", by the words that tell them from each other (pairing.go, meaning.go).
//
// Whatever the runs do not settle is [Unsure], and left to a person (notation.go, additions.go, spare.go, appeal.go).
package answers

import (
	"slices"

	"playmark/games"
)

// A Run is what one program showed for one input.
type Run struct {
	// Screen has the echo of each line that is in Typed.
	Screen string
	Typed  []games.Input
	// EchoIsHidden says that lines are numbered as if it had not.
	EchoIsHidden bool
	// Given is all other input: standard input, arguments and files.
	Given string
	// Before is what a file held before the run. What is left of that is part of its answer, and no copy of the input.
	Before string
	// How gives the tolerance and the patterns, and says whether letter case counts in free text.
	How games.Comparison
}

// A Pair is the runs of the reference and of another program on the same input.
type Pair struct {
	Expected, Actual Run
}

// Synonyms holds, for messages of the reference, others that a teacher accepts in their place.
type Synonyms = map[string][]string

// An Outcome is one of the three things that can be said of a run.
type Outcome int

// The outcomes.
const (
	Right Outcome = iota
	Unsure
	Wrong
)

// A Verdict is what a [Reader] makes of a pair.
type Verdict struct {
	Outcome Outcome
	// Reason says which answer is wrong, or what a person has to decide.
	Reason string
	// Expected and Actual show a wrong answer.
	Expected, Actual Excerpt
	// Doubts are the parts of an unsure run's reason.
	Doubts []string
	// Renamings would make an unsure run right.
	Renamings []Renaming
}

// An Excerpt is some lines of a screen. It is empty where an answer is missing.
type Excerpt struct {
	FirstLine int
	Text      string
}

// A Renaming is a message that stands where the reference has another, or none.
type Renaming struct {
	Own, Reference string
}

// A Key is what the reference's runs show about its wording. It is safe for concurrent use.
type Key struct {
	style    *style
	menu     menu
	drawing  drawing
	passages passages
	// messages are those that a program has to give. The routine ones say nothing that the input or the values do not.
	messages *vocabulary
	routine  map[string]bool
	// labels holds the shapes of the lines with wording beside an answer.
	labels   []string
	synonyms []synonym
	// repeatsInput is set if whole lines of the input are among the answers.
	repeatsInput bool
}

// NewKey learns from the runs of the reference.
func NewKey(runs []Run, synonyms Synonyms) *Key {
	var texts []*text
	runs = slices.DeleteFunc(slices.Clone(runs), lexiconOf(runs).covers)
	for _, run := range runs {
		texts = append(texts, parse(run, spelling{}))
	}

	k := &Key{style: newStyle(nil, outputsVary(runs)), synonyms: parseSynonyms(synonyms)}
	k.style.learn(texts)
	k.repeatsInput = repeatsInput(texts)
	k.menu = learnMenu(texts)
	k.drawing = learnDrawing(texts)
	k.passages = learnPassages(texts)
	for _, t := range texts {
		k.setAsideVerbatim(t)
	}
	k.routine = k.findRoutine(texts)
	k.messages = newVocabulary()
	for _, t := range texts {
		k.messages.add(k.demanded(t.messages()))
	}
	k.messages.settle()
	k.labels = k.labelsIn(texts)
	return k
}

// read marks a run of the reference.
func (k *Key) read(run Run) *text {
	t := parse(run, spelling{})
	k.style.mark(t)
	k.setAsideVerbatim(t)
	return t
}

func (k *Key) setAsideVerbatim(t *text) {
	t.pictures = k.drawing.cut(t)
	t.passages = k.passages.cut(t)
}

// A Reader judges the runs of one program.
type Reader struct {
	key      *Key
	style    *style
	spelling spelling
	// messages are the program's own, and usage says where it gives them.
	messages *vocabulary
	usage    usage
	// decorations are the rows of symbols that all its runs have.
	decorations map[string]bool
	// additions are the places with values that the reference does not have.
	additions additions
	// copyPlaces are those where it only repeats its input, and usualWords those that most of its runs have.
	copyPlaces map[place]bool
	usualWords map[string]bool
}

// Reader learns a program's wording from those of its runs that ended well.
func (k *Key) Reader(pairs []Pair) *Reader {
	pairs = instructive(pairs)
	best := k.readerWith(spelling{}, pairs)
	for _, s := range spellings {
		if !s.shows(pairs) {
			continue
		}
		if other := k.readerWith(s, pairs); other.discord(pairs) < best.discord(pairs) {
			best = other
		}
	}
	return best
}

func (k *Key) readerWith(s spelling, pairs []Pair) *Reader {
	var expected []Run
	var texts []*text
	for _, pair := range pairs {
		t := parse(pair.Actual, s)
		t.reference = k.read(pair.Expected)
		texts = append(texts, t)
		expected = append(expected, pair.Expected)
	}

	r := &Reader{key: k, style: newStyle(k, outputsVary(expected)), messages: newVocabulary(), usage: newUsage()}
	r.spelling = s
	r.style.learn(texts)
	r.decorations = decorationsOf(texts)
	r.usualWords = usualWordsOf(texts)
	r.copyPlaces = r.findCopyPlaces(texts)
	r.additions = r.findAdditions(texts)
	var comparisons []*comparison
	for _, t := range texts {
		c := r.compare(t)
		comparisons = append(comparisons, c)
		if c.fault == nil {
			r.messages.add(t.messages())
		}
	}
	r.messages.settle()
	for _, c := range comparisons {
		r.usage.note(c)
	}
	return r
}

// Judge compares two runs, which need not be among those that were learnt from.
func (r *Reader) Judge(pair Pair) Verdict {
	t := parse(pair.Actual, r.spelling)
	t.reference = r.key.read(pair.Expected)
	r.style.mark(t)

	c := r.compare(t)
	if c.fault == nil {
		c.weighPassages()
		c.weighSpareValues()
		c.isFinal = c.fault != nil
		c.weighAdditions()
		c.weighMessages()
		c.checkCharacters()
	}
	if c.fault != nil {
		c.appeal()
	}
	if r.spelling.doubt != "" {
		c.doubt("%s", r.spelling.doubt)
	}
	return c.verdict()
}
