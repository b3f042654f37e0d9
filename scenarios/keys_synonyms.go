package scenarios

var synonymsFields = fields[Marking]{
	{
		name:  "synonyms",
		help:  "Under compare: answers, each message of the reference with others that you accept in its place.",
		shape: "synonyms",
		role:  changesFindings,
		read:  readSynonyms,
	},
}

func readSynonyms(l *loader, m *Marking, p pair) {
	m.Synonyms = map[string][]string{}
	m.SynonymsAt = l.at(p.key)
	meanings := map[string]string{}
	for _, message := range l.pairs(p.name(), p.value) {
		accepted := l.list(message).Items
		if len(accepted) == 0 {
			l.wrong(message.key, "%q needs at least one synonym", message.name())
		}
		for _, synonym := range accepted {
			if other, taken := meanings[synonym.Text]; taken && other != message.name() {
				l.wrongAt(synonym.At, "%q already stands for %q, and cannot mean both", synonym.Text, other)
			}
			meanings[synonym.Text] = message.name()
			m.Synonyms[message.name()] = append(m.Synonyms[message.name()], synonym.Text)
		}
	}
}
