package jumble

import (
	"slices"
	"strconv"
	"strings"

	"playmark/games/jumble/internal/spelling"
	"playmark/games/jumble/internal/wordlist"
)

// The names of the probes that the examiner refers to.
const (
	keysProbe     = "keys"
	noAnswerProbe = "no-answer"
	lengthProbes  = "length-"
	roundsProbe   = "rounds"
	longProbe     = "long-words"
	largeProbe    = "large-dictionary"
)

// longestWord is the handout's limit.
const longestWord = 19

// middleWord is the index of the quiz whose answer a binary search meets first.
const middleWord = 3

type namedQuiz struct {
	name string
	quiz
}

// A quizMaker draws all its words from one source, so a quiz put in early changes every later one.
type quizMaker struct {
	*coiner
	// seven is the dictionary that most quizzes build on.
	seven   []string
	quizzes []namedQuiz
}

// makeQuizzes keeps the puzzles within 7 letters, as the handout's method needs.
func makeQuizzes(seed uint32) []namedQuiz {
	m := &quizMaker{coiner: newCoiner(seed)}
	m.seven = m.words(7, 5)

	m.addEachOfSeven()
	m.addDictionarySizes()
	m.addSeveralAnswers()
	m.addRepeatedLetters()
	m.addNearMisses()
	m.addLengths()
	m.addOwnWord()
	m.addRounds()
	m.addCapacity()
	return m.quizzes
}

func (m *quizMaker) add(name string, words []string, puzzles ...string) {
	q := quiz{words: wordlist.SortedSet(slices.Clone(words)), puzzles: puzzles}
	m.quizzes = append(m.quizzes, namedQuiz{name, q})
}

func (m *quizMaker) sevenAnd(more ...string) []string { return slices.Concat(m.seven, more) }

// addEachOfSeven tells the faults of a binary search apart.
func (m *quizMaker) addEachOfSeven() {
	for i, word := range m.seven {
		m.add("word-"+strconv.Itoa(i+1), m.seven, m.jumbled(word))
	}
	m.add(noAnswerProbe, m.seven, m.word(5))
}

func (m *quizMaker) addDictionarySizes() {
	for _, size := range []int{1, 2, 8} {
		name := "size-" + strconv.Itoa(size)
		words := m.words(size, 5, 4, 6)
		for _, word := range words {
			m.add(name, words, m.jumbled(word))
		}
		m.add(name, words, m.word(4))
	}
}

// addSeveralAnswers includes the first and the last permutation, both by the alphabet and by position.
func (m *quizMaker) addSeveralAnswers() {
	family := m.arrangements(m.word(5), 3)
	puzzle := family[0]
	ascending := string(spelling.SortedLetters(puzzle))
	descending := reversed(ascending)
	for puzzle == ascending || puzzle == descending {
		puzzle = m.jumbled(ascending)
	}

	lastTwoSwapped := puzzle[:3] + reversed(puzzle[3:])
	endsSwapped := puzzle[4:] + puzzle[1:4] + puzzle[:1]
	words := m.sevenAnd(family[1], family[2], ascending, descending, reversed(puzzle), lastTwoSwapped, endsSwapped)
	m.add("several-answers", words, puzzle)
}

func (m *quizMaker) addRepeatedLetters() {
	stem := m.word(3)
	family := m.arrangements(stem+stem[:2], 3)
	otherLettersTwice := stem + stem[2:] + stem[:1]
	m.add("repeated-letters", m.sevenAnd(family[1], family[2], otherLettersTwice), family[0])
}

func (m *quizMaker) addNearMisses() {
	family := m.arrangements(m.word(5), 4)
	longer := family[1] + "A"
	shorter := family[2][:4]
	oneLetterOff := family[3][:4] + "E"
	m.add("near-misses", m.sevenAnd(longer, shorter, oneLetterOff), family[0])
}

func (m *quizMaker) addLengths() {
	for _, length := range []int{2, 3, 7} {
		word := m.distinctiveWord(length)
		m.add(lengthProbes+strconv.Itoa(length), m.sevenAnd(word), m.jumbled(word))
	}
}

// avoidOwnWords coins a short word anew if its letters make a word of the program's text, in whatever language.
func (x *examiner) avoidOwnWords(text string) {
	c := newCoiner(x.seed)
	ownWords := letterRun().FindAllString(strings.ToUpper(text), -1)
	for i := range x.quizzes {
		q := &x.quizzes[i]
		const attempts = 20
		for range attempts {
			if !strings.HasPrefix(q.name, lengthProbes) || !slices.ContainsFunc(ownWords, q.isArrangement) {
				break
			}
			word := c.distinctiveWord(len(q.puzzles[0]))
			q.words = wordlist.SortedSet(append(slices.Clone(x.quizzes[0].words), word))
			q.puzzles = []string{c.jumbled(word)}
		}
	}
}

func (m *quizMaker) addOwnWord() {
	family := m.arrangements(m.word(5), 2)
	m.add("own-word", m.sevenAnd(family...), family[0])
}

// addRounds mixes puzzles with and without an answer in one run.
func (m *quizMaker) addRounds() {
	answerable := func(i int) string { return m.jumbled(m.seven[i]) }
	m.add(roundsProbe, m.seven, answerable(middleWord), m.word(6), answerable(1), answerable(5), m.word(4))
}

func (m *quizMaker) addCapacity() {
	long := m.sevenAnd("A"+m.word(longestWord-1), m.word(longestWord), "Z"+m.word(longestWord-1))
	m.add(longProbe, long, m.jumbled(m.seven[6]))

	large := m.words(1500, 6, 7, 8, 9)
	target := m.word(5)
	m.add(largeProbe, append(large, target), m.jumbled(target))
}

func reversed(word string) string {
	letters := []byte(word)
	slices.Reverse(letters)
	return string(letters)
}
