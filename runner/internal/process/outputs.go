package process

import (
	"hash/maphash"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"playmark/games"
)

// outputs remembers what a program printed, as a digest of each turn under a digest of all that led to it.
// So two runs can be compared although their players answer by what they see, and part ways at the first difference.
type outputs map[uint64]uint64

var digestSeed = maphash.MakeSeed()

func (o outputs) note(launch games.Launch, t games.Transcript) {
	const maxTurns = 1 << 16
	for cause, effect := range turnsOf(launch, t) {
		if len(o) < maxTurns {
			o[cause] = effect
		}
	}
}

// contradict says whether an earlier run did something else with the same input.
func (o outputs) contradict(launch games.Launch, t games.Transcript) bool {
	for cause, effect := range turnsOf(launch, t) {
		if earlier, isKnown := o[cause]; isKnown && earlier != effect {
			return true
		}
	}
	return false
}

// turnsOf yields the digests of each turn's cause and effect. The last effect includes the ending and the files.
func turnsOf(launch games.Launch, t games.Transcript) func(yield func(cause, effect uint64) bool) {
	return func(yield func(cause, effect uint64) bool) {
		cause := digestOfLaunch(launch)
		for i, response := range t.Responses() {
			if i == len(t.Typed) {
				yield(cause, maphash.Comparable(digestSeed, [2]uint64{digestOf(response), digestOfEnd(t)}))
				return
			}
			if !yield(cause, digestOf(response)) {
				return
			}
			cause = maphash.Comparable(digestSeed, [2]uint64{cause, digestOf(t.Typed[i].Line)})
		}
	}
}

func digestOf(text string) uint64 {
	return maphash.String(digestSeed, text)
}

func digestOfLaunch(launch games.Launch) uint64 {
	type world struct {
		clock       uint32
		args, stdin string
		isPiped     bool
		files       uint64
	}
	w := world{clock: launch.Clock, args: strings.Join(launch.Args, "\x00"), files: digestOfFiles(launch.Files)}
	if launch.Stdin != nil {
		w.stdin, w.isPiped = *launch.Stdin, true
	}
	return maphash.Comparable(digestSeed, w)
}

func digestOfFiles(files map[string]string) uint64 {
	var sum uint64
	for name, content := range files {
		sum += maphash.Comparable(digestSeed, [2]string{name, content})
	}
	return sum
}

func digestOfEnd(t games.Transcript) uint64 {
	return digestOfFiles(textFiles(t.Files)) + uint64(t.Ending)
}

// textFiles leaves out the others: a correct program may write a struct with the unset padding that is in it.
func textFiles(files map[string]string) map[string]string {
	texts := maps.Clone(files)
	maps.DeleteFunc(texts, func(_, content string) bool { return !isText(content) })
	return texts
}

func isText(content string) bool {
	return utf8.ValidString(content) && !strings.Contains(content, "\x00")
}

// isSameOutput leaves out the exit code, which after a void main is whatever was left in a register.
func isSameOutput(a, b games.Transcript) bool {
	if hasMemoryError(a) || hasMemoryError(b) {
		// How much is printed before a stack overflows depends on where the stack happens to start.
		return hasMemoryError(a) && hasMemoryError(b) && a.Memory.Description == b.Memory.Description
	}
	if a.Ending != b.Ending || !isSameText(a.Screen, b.Screen) {
		return false
	}
	differs := func(name string) bool { return !isSameText(a.Files[name], b.Files[name]) }
	return !slices.ContainsFunc(slices.Collect(maps.Keys(a.Files)), differs) && len(a.Files) == len(b.Files)
}

// isSameText takes two binary outputs of one length for the same, since only their padding may differ.
func isSameText(a, b string) bool {
	return a == b || len(a) == len(b) && !isText(a) && !isText(b)
}
