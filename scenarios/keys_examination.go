package scenarios

const maxRuns = 100_000

// examinationFields steer a game's own examiner.
var examinationFields = fields[Marking]{
	{
		name: "salt",
		help: "Any secret text. It changes the seeds of examiners, scripts and generated inputs, " +
			"so that they differ from those of the students' check.",
		shape: "text",
		role:  secret,
		read:  func(l *loader, m *Marking, p pair) { m.Salt = l.text(p) },
	},
	{
		name:  "runs",
		help:  "How many seeds the walk examiner tries; 300 by default. Also the default of a case's runs.",
		shape: "count",
		role:  changesFindings,
		read:  func(l *loader, m *Marking, p pair) { m.Runs = int(l.wholeNumber(p, 10, maxRuns)) },
	},
	{
		name:  "sanitized_runs",
		help:  "How many of them it tries again under the sanitizers; 30 by default.",
		shape: "count",
		role:  changesFindings,
		read:  func(l *loader, m *Marking, p pair) { m.SanitizedRuns = int(l.wholeNumber(p, 1, maxRuns)) },
	},
}
