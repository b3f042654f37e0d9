package dialogue

import (
	"regexp"
	"strings"

	"playmark/games"
)

// This file holds every guess that rests on English words. Add no other language to it:
// a list of words is never complete, so it is the effect of an answer that has to decide.

const (
	yes = "y"
	no  = "n"
)

var (
	noInEitherCase = []string{no, "N"}
	// farewells are tried in turn on a question that is not understood. Numbers come first,
	// because a letter can make a program that wants a number loop for ever.
	farewells = []string{"", "0", "-1", "2", no, "q", "N"}
)

// CarryOnAnswers lists what to try if the likely answer to a [CarryOn] read does not keep the game going.
func CarryOnAnswers() []string { return []string{"Y", yes, no, "N"} }

func anyOf(patterns ...string) func() *regexp.Regexp {
	return games.LazyPattern(strings.Join(patterns, "|"))
}

// The words of prompts.
var (
	waitsForKey = anyOf(
		`(press|hit|push|tap)\W+(any|a key|the enter|enter|return|space)`,
		`any key`,
		`(enter|return)\W+to (continue|exit|start|begin|quit|close|go|play|try)`,
	)
	wantsAnswer = anyOf(`(and|then) (press|hit)`, `when (you.{1,4})?(done|finished)`, `seed`, `y\s*/\s*n`)
	yesOrNo     = anyOf(`\by(es)?\W{0,3}(/|or|,)\W{0,3}no?\b`)
	refusal     = anyOf(`invalid|again|wrong|out of range`, `^\W*((it|that|the \w+|number|value) )?must`)
	stopping    = anyOf(`quit|exit|stop|give up|end the`)
	keyToQuit   = anyOf(`(-?\d+|\bq)\W{0,3}(?:to|for|=)\W{0,2}(?:quit|exit|stop|end|no)\b`)
	itemToQuit  = anyOf(`(?i)\b(\d|q)\s?[\]).:-]\s*(?:quit|exit|no)\b`)
	letters     = anyOf(`word|letter|jumble|puzzle|scramble`)
)

// IsPause says whether the prompt reads as if it only waits for a key.
func (p Prompt) IsPause() bool {
	return waitsForKey().MatchString(p.Line) && !wantsAnswer().MatchString(p.Line)
}

// IsYesNo says whether the prompt offers y and n.
func (p Prompt) IsYesNo() bool { return yesOrNo().MatchString(p.Line) }

// IsMenu says whether a list of choices was shown, with one that quits.
func (p Prompt) IsMenu() bool { return itemToQuit().MatchString(p.Shown) }

// NamesSeed says whether the prompt speaks of a seed.
func (p Prompt) NamesSeed() bool { return strings.Contains(p.Line, "seed") }

// RefusesAnswer says whether the prompt reads as if the last answer would not do.
func (p Prompt) RefusesAnswer() bool { return refusal().MatchString(p.Line) }

// AsksForLetters says whether what was shown speaks of a word to solve.
func (p Prompt) AsksForLetters() bool { return letters().MatchString(strings.ToLower(p.Shown)) }

func (p Prompt) offersToStop() bool {
	return stopping().MatchString(p.Line) && !strings.Contains(p.Line, "continue")
}

// quitKey finds the 0 of "Enter a seed, or 0 to quit".
func (p Prompt) quitKey() (string, bool) { return firstGroup(keyToQuit(), p.Line) }

// quitItem finds the 2 of "1) Play  2) Quit".
func (p Prompt) quitItem() (string, bool) { return firstGroup(itemToQuit(), p.Shown) }

func firstGroup(pattern *regexp.Regexp, text string) (string, bool) {
	match := pattern.FindStringSubmatch(text)
	if match == nil {
		return "", false
	}
	return match[1], true
}

// The words of messages. The functions below take their text in lower case.
var (
	winning = anyOf(
		`congrat|winner|well done|victory`,
		`you('ve| have)? (win|won|solved|sorted|did it)`,
		`(is|are|puzzle|board|grid) (now )?(solved|sorted|complete)`,
		`^\W*(solved|sorted)\W*$`,
	)
	notYet    = anyOf(`\bnot\b|n't|\byet\b|until|\bwhen\b|\bif\b|\brow|almost`)
	complaint = anyOf(
		`error|invalid|illegal|cannot|can't|must be|try again|wrong`,
		`not (adjacent|allowed|valid|next|neighbo)`,
	)
	denial = anyOf(
		`\bno (valid |such |real )?(permutation|word|match|anagram|solution|result|answer)`,
		`\bnone\b|nothing`,
	)
)

// AnnouncesWin says whether a sentence tells the player that the game is won.
func AnnouncesWin(sentence string) bool {
	return winning().MatchString(sentence) && !notYet().MatchString(sentence)
}

// Complains says whether a text reads like an error message.
func Complains(text string) bool { return complaint().MatchString(text) }

// DeniesAnswer says whether a sentence says that nothing was found.
func DeniesAnswer(sentence string) bool { return denial().MatchString(sentence) }

// SaysSorry says whether a sentence apologises.
func SaysSorry(sentence string) bool { return strings.Contains(sentence, "sorry") }

// WithoutPlurals makes "1 move" and "2 moves" the same sentence. The result is only fit for comparing.
func WithoutPlurals(sentence string) string { return strings.ReplaceAll(sentence, "s", "") }
