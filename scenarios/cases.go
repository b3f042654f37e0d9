package scenarios

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"playmark/games"
)

const maxSeeds = 10_000_000

// sharedFields may stand at the top of a document, for all its cases, or in a case.
var sharedFields = fields[Case]{
	{"compare", "level", "How much white space counts: exact (the default for run), trim (the default for marking) or words.", func(l *loader, c *Case, p pair) {
		c.Comparison.Level = games.Level(l.choice(p, string(games.Exact), string(games.Trim), string(games.Words)))
	}},
	{"ignore_case", "flag", "Whether upper and lower case count as the same.", func(l *loader, c *Case, p pair) {
		c.Comparison.IgnoreCase = l.flag(p)
	}},
	{"tolerance", "number", "How far a printed number may be from the expected one.", func(l *loader, c *Case, p pair) {
		c.Comparison.Tolerance = l.decimal(p, 0, 1e18)
	}},
	{"patterns", "list", "Regular expressions for the parts of lines that vary; two matches of one pattern count as the same.", func(l *loader, c *Case, p pair) {
		c.Comparison.Patterns = nil
		for _, item := range l.list(p).Items {
			pattern, err := regexp.Compile(item.Text)
			if err != nil {
				l.add(item.At.Mistakef("%v", err))
			}
			c.Comparison.Patterns = append(c.Comparison.Patterns, pattern)
		}
	}},
	{"echo", "flag", "Whether typed lines are part of the screen, as at a terminal; true by default.", func(l *loader, c *Case, p pair) {
		c.NoEcho = !l.flag(p)
	}},
	{"clock", "seed", "The time that a real program sees, in seconds; the seed by default.", func(l *loader, c *Case, p pair) {
		c.Clock = new(l.number(p, 0, math.MaxUint32))
	}},
	{"args", "list", "The arguments of a real program.", func(l *loader, c *Case, p pair) {
		if c.Args = l.words(p); strings.ContainsRune(strings.Join(c.Args, ""), 0) {
			l.wrong(p.value, "an argument cannot hold NUL")
		}
	}},
	{"input_files", "files", "Files for the program's working folder: each name with its text, or with {file: PATH}.", readInputFiles},
}

var caseFields = fields[Case]{
	{"name", "text", "Names the case and its output folder; case-N by default.", func(l *loader, c *Case, p pair) {
		if c.Name = l.text(p); c.Name != "" {
			l.plainName(p.value, "the case name", c.Name)
			l.claimName(c.Name, p.value)
		}
	}},
	{"input", "list", "Lines to type exactly as written, in place of the game's own script.", func(l *loader, c *Case, p pair) {
		c.Plan.RawInput = true
		for _, text := range l.texts(p) {
			c.Input = append(c.Input, strings.Split(strings.TrimSuffix(text, "\n"), "\n")...)
		}
	}},
	{"weight", "number", "The case's share of the marks; 1 by default.", func(l *loader, c *Case, p pair) { c.Weight = l.marks(p) }},
	{"hidden", "flag", "Keeps the case out of feedback and of the public copy of the suite.", func(l *loader, c *Case, p pair) { c.Hidden = l.flag(p) }},
	{"expect", "expect", "What the case should produce.", func(l *loader, c *Case, p pair) { l.expectation(&c.Expect, p) }},
}

var seedFields = fields[Case]{
	{"seed", "seed", "The seed, in decimal, from 0 to 4294967295.", func(l *loader, c *Case, p pair) {
		seed := l.number(p, 0, math.MaxUint32)
		l.setSeeds(c, p, Seeds{{seed, seed}})
	}},
	{"seeds", "seeds", "A range such as 1..1000, or a list of seeds and ranges. The transcripts follow each other.", func(l *loader, c *Case, p pair) {
		l.setSeeds(c, p, l.seeds(p))
	}},
}

func (l *loader) readCase(n *yaml.Node, shared games.Settings) {
	if n.Kind != yaml.MappingNode {
		l.wrong(n, "a case must be a mapping of keys to values")
		return
	}
	s := l.suite
	c := new(s.defaults)
	c.Suite, c.Setup, c.node, c.Plan.At = s, s.Setup, n, l.at(n)
	own := games.Settings{}
	before := len(l.mistakes)
	incomplete := false
	for _, p := range l.pairs("a case", n) {
		switch {
		case caseFields.read(l, c, p), sharedFields.read(l, c, p):
		case (s.Game == nil || s.Game.Seeded) && seedFields.read(l, c, p):
		case s.Game != nil && l.readMoves(c, p):
		case l.readSetting(own, p):
			_, usable := own[p.name()]
			incomplete = incomplete || !usable
		default:
			incomplete = true
			valid := slices.Concat(caseFields.names(), sharedFields.names(), l.settingNames(), seedFields.names())
			if s.Game != nil {
				valid = slices.Concat(caseKeysOf(s.Game), valid[:len(valid)-len(seedFields)])
			}
			l.unknownKey(p, valid)
		}
	}
	if c.Name == "" && len(l.mistakes) == before {
		c.Name = "case-" + strconv.Itoa(len(l.names)+1)
		l.claimName(c.Name, n)
	}
	if c.Plan.RawInput && c.Plan.Moves != nil {
		l.wrong(n, "give %s or input, not both", s.Game.Moves.Name)
	}
	if len(own) > 0 {
		c.Setup = l.configure(l.overlay(shared, own))
	}
	if c.Setup != nil {
		l.checkPlan(c, incomplete)
	}
	s.Cases = append(s.Cases, c)
}

// checkPlan does not say that a case lacks something when that may be a key already reported.
func (l *loader) checkPlan(c *Case, incomplete bool) {
	err := c.Setup.Check(c.Plan)
	if mistake, ok := err.(*games.Mistake); !ok || !incomplete || mistake.At != c.Plan.At {
		l.add(err)
	}
}

// FolderKey is the same for names that one file system or another would take for the same.
func FolderKey(name string) string {
	return strings.TrimRight(strings.ToLower(norm.NFC.String(name)), ". ")
}

func (l *loader) claimName(name string, n *yaml.Node) {
	key := FolderKey(name)
	if first, taken := l.names[key]; taken {
		l.wrong(n, "duplicate case name %q (first on line %d; letter case does not count)", name, first.Line)
		return
	}
	l.names[key] = l.at(n)
}

func (l *loader) readMoves(c *Case, p pair) bool {
	key := l.suite.Game.Moves.Name
	var moves games.Value
	var err error
	switch {
	case key == "":
		return false
	case p.name() == key && p.value.Style&yaml.LiteralStyle != 0:
		moves.At = l.at(p.value)
		moves.Items, err = l.entries([]byte(p.value.Value), moves.At)
	case p.name() == key:
		moves = l.list(p)
	case p.name() == key+"_file":
		file := l.attachment(p)
		moves.At = file.At
		if moves.Items, err = l.entries(file.Data, games.Place{File: l.file.Resolve(file.Text)}); err != nil {
			err = fmt.Errorf("%s: %w", file.Text, err)
		} else if file.Data != nil && moves.Items == nil {
			err = fmt.Errorf("%s holds no %s", file.Text, key)
		}
	default:
		return false
	}
	if err != nil {
		l.wrong(p.value, "%v", err)
	}
	if c.Plan.Moves != nil {
		l.wrong(p.key, "give %s or %[1]s_file, not both", key)
	}
	c.Plan.Moves = &moves
	return true
}

func (l *loader) setSeeds(c *Case, p pair, seeds Seeds) {
	if c.Plan.HasSeed {
		l.wrong(p.key, "give seed or seeds, not both")
	}
	c.Seeds, c.Plan.HasSeed = seeds, true
}

func (l *loader) seeds(p pair) Seeds {
	var seeds Seeds
	list := l.list(p)
	for _, item := range list.Items {
		from, to, isRange := strings.Cut(item.Text, "..")
		if !isRange {
			to = from
		}
		first, err1 := strconv.ParseUint(strings.TrimSpace(from), 10, 32)
		last, err2 := strconv.ParseUint(strings.TrimSpace(to), 10, 32)
		if err1 != nil || err2 != nil || first > last {
			l.add(item.At.Mistakef("seeds must be whole numbers from 0 to 4294967295 or rising ranges such as 1..1000, not %q", item.Text))
			continue
		}
		seeds = append(seeds, [2]uint32{uint32(first), uint32(last)})
	}
	if len(list.Items) == 0 {
		l.wrong(p.key, "seeds needs at least one seed")
	}
	if seeds.Len() > maxSeeds {
		l.wrong(p.value, "%d seeds are more than the limit of %d for a case", seeds.Len(), maxSeeds)
	}
	return seeds
}

func readInputFiles(l *loader, c *Case, p pair) {
	files := map[string]string{}
	maps.Copy(files, c.InputFiles)
	for _, file := range l.pairs(p.name(), p.value) {
		l.plainName(file.key, "the file name", file.name())
		if path, ok := l.fileReference(file); ok {
			files[file.name()] = string(l.attachment(path).Data)
		} else if file.value.Kind != yaml.MappingNode {
			files[file.name()], _ = l.scalar(file)
		}
	}
	c.InputFiles = files
}
