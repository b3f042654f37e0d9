package intake

import (
	"regexp"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

// What Canvas adds to a name that a student has uploaded before. The group is the extension.
var (
	repeatNumber = games.LazyPattern(`-[1-9]\d{0,2}((?:\.[A-Za-z+]+)*)$`)
	repeatUUID   = games.LazyPattern(`-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}((?:\.[A-Za-z+]+)*)$`)
)

// withoutRepeats lists what a file may have been called, longest first: lab-3-1.c, lab-3.c and lab.c.
func withoutRepeats(name string) []string {
	name = repeatUUID().ReplaceAllString(name, "$1")
	names := []string{name}
	for repeatNumber().MatchString(name) {
		name = repeatNumber().ReplaceAllString(name, "$1")
		names = append(names, name)
	}
	return names
}

// isMainName allows for the slips that are mended later, as in Main.C.txt.
func (w Wanted) isMainName(name string) bool {
	return w.mainName() != "" && strings.EqualFold(mended(name), w.mainName())
}

// canvasRepeats tells the number of main-1.c, which Canvas added, from those of lab-3.c and part-1.c.
type canvasRepeats struct {
	want      Wanted
	uploadsOf map[string][]upload
	// uses counts the files of each name in the class.
	uses map[string]int
}

func newCanvasRepeats(uploads []upload, want Wanted) canvasRepeats {
	r := canvasRepeats{want: want, uploadsOf: map[string][]upload{}, uses: map[string]int{}}
	for _, u := range uploads {
		r.uploadsOf[u.ID] = append(r.uploadsOf[u.ID], u)
		r.uses[u.name]++
	}
	return r
}

// originalName goes by the suite, then by the student's other files, and then by the class.
func (r canvasRepeats) originalName(u upload) string {
	names := withoutRepeats(u.name)
	if len(names) == 1 {
		return names[0]
	}
	if i := slices.IndexFunc(names, r.want.isMainName); i >= 0 {
		return names[i]
	}

	names = without(names, func(name string) bool { return name != names[0] && r.isSeries(u, name) })
	text := r.textAround(u)
	if i := slices.IndexFunc(names, func(name string) bool { return mentions(text, name) }); i >= 0 {
		return names[i]
	}
	return r.commonest(names)
}

// isSeries says whether the student has several files like part-1.c and part-2.c, and none called part.c.
func (r canvasRepeats) isSeries(u upload, name string) bool {
	members := 0
	for _, own := range r.uploadsOf[u.ID] {
		if own.name == name {
			return false
		}
		if slices.Contains(withoutRepeats(own.name), name) {
			members++
		}
	}
	return members > 1
}

// textAround is all that could refer to the student's files: the suite's commands, and those files themselves.
func (r canvasRepeats) textAround(u upload) string {
	texts := []string{r.want.Commands}
	for _, own := range r.uploadsOf[u.ID] {
		if own.entry.mode.IsRegular() && !isArchive(own.name) {
			data, _ := own.entry.read(maxSourceBytes) // loading the submission reports a failure
			texts = append(texts, string(data))
		}
	}
	return strings.Join(texts, "\n")
}

// mentions looks for the file's name as a word. Languages other than C know a module without its extension.
func mentions(text, name string) bool {
	if isCode(name) && !toolchain.IsSource(name) && !toolchain.IsHeader(name) {
		name = stem(name)
	}
	word, err := regexp.Compile(`(?:^|[^\w-])` + regexp.QuoteMeta(name) + `(?:$|[^\w-])`)
	return err == nil && word.MatchString(text)
}

// commonest returns the name that the class uses most. A number that several students have is as likely to be real.
func (r canvasRepeats) commonest(names []string) string {
	best := names[0]
	for _, shorter := range names[1:] {
		isOnlyRival := r.uses[shorter] == 1 && r.uses[best] == 1
		if r.uses[shorter] > r.uses[best] || isOnlyRival {
			best = shorter
		}
	}
	return best
}
