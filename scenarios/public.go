package scenarios

import (
	"path"
	"slices"
	"unicode/utf8"
)

// Public returns the suite for students: without comments, hidden cases, salt, reference and checker.
// Each visible case that is in outputs gets that expectation. The files that the copy
// still names are returned as well, under the names by which it knows them.
func (f *File) Public(outputs map[*Case]Expectation) (text []byte, files map[string][]byte, err error) {
	return f.PublicWithSamples(outputs, nil)
}

// PublicWithSamples is like [File.Public], and shows each case with generate by its samples.
func (f *File) PublicWithSamples(
	outputs map[*Case]Expectation, samples map[*Case][]Sample,
) (text []byte, files map[string][]byte, err error) {
	base, err := newCopier(f)
	if err != nil {
		return nil, nil, err
	}

	c := &publicCopier{copier: base, outputs: outputs, samples: samples, shown: map[string]bool{}}
	for _, each := range f.Cases() {
		if c.canShow(each) {
			c.shown[each.Name] = true
		}
	}

	for _, s := range f.Suites {
		c.writeDocument(s)
	}
	return c.text.Bytes(), c.files, nil
}

// A publicCopier chooses what students see.
type publicCopier struct {
	*copier
	outputs map[*Case]Expectation
	samples map[*Case][]Sample
	// shown holds the names of the cases that are in the copy.
	shown map[string]bool
}

func (c *publicCopier) canShow(each *Case) bool {
	if each.Examiner != nil {
		return !each.Hidden
	}
	// Without its checker, a case that only the checker could judge would fail or pass by chance.
	if each.Hidden || each.Suite.Checker != "" {
		return false
	}
	if each.IsDrawn() {
		return c.samples[each] != nil || each.Recorded != nil
	}
	_, hasOutput := c.outputs[each]
	return hasOutput || !each.Expect.Empty()
}

func (c *publicCopier) writeDocument(s *Suite) {
	cases := slices.DeleteFunc(slices.Clone(s.Cases), func(each *Case) bool { return !c.shown[each.Name] })
	if len(cases) == 0 && !s.saysHowToMark() {
		return
	}

	c.startDocument()
	for _, p := range withoutSecrets(c.topKeys(s), roleAtTop) {
		if p.name() == "rubric" {
			c.writeRubric(s.Rubric)
		} else {
			c.writeKey(s.Game, p, 0)
		}
	}
	if c.needsRubricByWeight(s) {
		c.writeRubric([]Criterion{byWeight(c.file.Cases())})
	}

	c.startCases(cases)
	for _, each := range cases {
		c.writeCase(each, withoutSecrets(c.caseKeys(each), roleInCase), c.expectationOf(each))
		c.writeRecorded(each)
	}
}

func withoutSecrets(keys []pair, roleOf func(name string) role) []pair {
	return slices.DeleteFunc(keys, func(p pair) bool { return roleOf(p.name()) == secret })
}

func (c *publicCopier) expectationOf(each *Case) Expectation {
	if each.IsDrawn() {
		return Expectation{}
	}
	if output, ok := c.outputs[each]; ok {
		return c.withLongScreenInFile(each, c.takeExpectedFiles(output))
	}
	return c.takeExpectedFiles(each.Expect)
}

// maxInlineScreen keeps the copy readable, and within the size limit of a scenario.
const maxInlineScreen = 256 << 10

func (c *publicCopier) withLongScreenInFile(each *Case, e Expectation) Expectation {
	if e.Screen == nil || len(e.Screen.Inline) <= maxInlineScreen || !utf8.ValidString(e.Screen.Inline) {
		return e
	}
	name := path.Join("expected", c.file.Stem(), each.Name, "screen.txt")
	c.files[name] = []byte("\ufeff" + e.Screen.Inline) // or its own first bytes could be read as an encoding
	e.Screen = &Text{Path: name}
	return e
}

// needsRubricByWeight says whether a document must spell out the rubric that it only implies,
// because the cases that are shown add up to less than the true total.
func (c *publicCopier) needsRubricByWeight(s *Suite) bool {
	lead, err := c.file.leadingSuite()
	if err != nil || s != lead || len(s.Rubric) > 0 {
		return false
	}
	return 0 < len(c.shown) && len(c.shown) < len(c.file.Cases())
}
