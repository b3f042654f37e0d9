package scenarios

// Limits apply to each run. Zero means the default.
type Limits struct {
	CPUSeconds           float64
	MemoryMiB, OutputKiB int
}

var limitsFields = fields[Marking]{
	{
		name:  "limits",
		help:  "The limits of each run.",
		shape: "limits",
		role:  changesFindings,
		read:  func(l *loader, m *Marking, p pair) { underLimits.readMapping(l, &m.Limits, p) },
	},
}

var underLimits = fields[Limits]{
	{
		name:  "cpu_seconds",
		help:  "CPU time; 2 by default.",
		shape: "number",
		read:  func(l *loader, limits *Limits, p pair) { limits.CPUSeconds = l.decimal(p, 0.1, 600) },
	},
	{
		name:  "memory_mib",
		help:  "Memory; 256 by default.",
		shape: "count",
		read:  func(l *loader, limits *Limits, p pair) { limits.MemoryMiB = int(l.wholeNumber(p, 16, 65536)) },
	},
	{
		name:  "output_kib",
		help:  "Screen output; 1024 by default.",
		shape: "count",
		read:  func(l *loader, limits *Limits, p pair) { limits.OutputKiB = int(l.wholeNumber(p, 1, 65536)) },
	},
}
