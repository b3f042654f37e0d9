package scenarios

var titleFields = fields[Marking]{
	{
		name:  "title",
		help:  "The assignment's name in reports.",
		shape: "text",
		role:  pricesOrShows,
		read:  func(l *loader, m *Marking, p pair) { m.Title = l.text(p) },
	},
}

var feedbackFields = fields[Marking]{
	{
		name:  "feedback",
		help:  "What feedback shows: full (the default), output (never what was expected) or verdict (no evidence).",
		shape: "feedback",
		role:  pricesOrShows,
		read:  func(l *loader, m *Marking, p pair) { m.Feedback = l.choice(p, "full", "output", "verdict") },
	},
}
