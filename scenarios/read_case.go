package scenarios

import (
	"slices"

	"gopkg.in/yaml.v3"

	"playmark/games"
)

// readCase adds a case to the document, whose own settings are given.
func (l *loader) readCase(n *yaml.Node, documentSettings games.Settings) {
	if n.Kind != yaml.MappingNode {
		l.wrong(n, "a case must be a mapping of keys to values")
		return
	}
	c := l.newCase(n)
	start := l.checkpoint()

	ownSettings := games.Settings{}
	lostKey := false
	for _, p := range l.pairs("a case", n) {
		kept := l.readCaseKey(c, ownSettings, p)
		lostKey = lostKey || !kept
	}

	if c.Name == "" && l.cleanSince(start) {
		l.nameByNumber(c)
	}
	if c.Plan.RawInput && c.Plan.Moves != nil {
		l.wrong(n, "give %s or input, not both", l.suite.Game.Moves.Name)
	}
	if c.Plan.RawInput && c.Stdin != nil {
		l.wrong(n, "give input or stdin, not both")
	}
	l.checkDrawing(c)
	if len(ownSettings) > 0 {
		c.Setup = l.configure(l.overlay(documentSettings, ownSettings))
	}
	l.checkPlan(c, lostKey)
	l.suite.Cases = append(l.suite.Cases, c)
}

func (l *loader) newCase(n *yaml.Node) *Case {
	c := l.suite.defaults
	c.Suite = l.suite
	c.Setup = l.suite.Setup
	c.Plan.At = l.at(n)
	c.node = n
	return &c
}

// readCaseKey returns false if nothing of the key is kept, so that the game will not know that it was given.
func (l *loader) readCaseKey(c *Case, settings games.Settings, p pair) (kept bool) {
	if f, ok := l.findCaseField(p.name()); ok {
		f.read(l, c, p)
		return true
	}
	if isMovesKey(l.suite.Game, p.name()) {
		l.readMoves(c, p)
		return true
	}
	if key, ok := games.FindKey(l.settingKeys(), p.name()); ok {
		return l.readSetting(settings, key, p)
	}

	l.unknownKey(p, l.validCaseKeys())
	return false
}

func (l *loader) findCaseField(name string) (*field[Case], bool) {
	if f, ok := caseFields.find(name); ok {
		return f, true
	}
	if f, ok := sharedFields.find(name); ok {
		return f, true
	}
	mayHaveSeeds := l.suite.Game == nil || l.suite.Game.Seeded
	if mayHaveSeeds {
		return seedFields.find(name)
	}
	return nil, false
}

func (l *loader) validCaseKeys() []string {
	game := l.suite.Game
	common := slices.Concat(caseFields.names(), sharedFields.names())
	if game == nil {
		return slices.Concat(common, seedFields.names())
	}
	return slices.Concat(caseKeysOf(game), common, keyNames(game.Settings))
}

// caseKeysOf names the keys that a case has only in some games, apart from settings.
func caseKeysOf(game *games.Game) []string {
	var names []string
	if game.Seeded {
		names = seedFields.names()
	}
	if game.Moves.Name != "" {
		names = append(names, game.Moves.Name, movesFileKey(game))
	}
	return names
}

// checkPlan asks the game whether the case can be played.
func (l *loader) checkPlan(c *Case, lostKey bool) {
	if c.Setup == nil {
		return
	}
	err := c.Setup.Check(c.Plan)

	mistake, isSingle := err.(*games.Mistake)
	blamesWholeCase := isSingle && mistake.At == c.Plan.At
	if blamesWholeCase && lostKey {
		// What the case lacks may be the very key that is already reported.
		return
	}
	l.add(err)
}
