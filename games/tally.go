package games

// A tally works out on how many runs, of how many, each fault showed.
type tally struct {
	probes map[series]int
	// origins holds the series in which each code was first found.
	origins map[string]series
}

// A series is the probes of one name on one build.
type series struct {
	name      string
	sanitized bool
}

func seriesOf(p Probe) series { return series{p.Series, p.Sanitized} }

func (t *tally) countProbe(p Probe) {
	if p.Alone {
		return
	}
	if t.probes == nil {
		t.probes = map[series]int{}
	}
	t.probes[seriesOf(p)]++
}

func (t *tally) noteOrigin(p Probe, code string) {
	if t.origins == nil {
		t.origins = map[string]series{}
	}
	t.origins[code] = seriesOf(p)
}

// countAgain adds a further failure to a finding, unless that is counted in another series.
func (t *tally) countAgain(p Probe, known *Finding) {
	if t.origins[known.Code].name != p.Series {
		return
	}
	known.FailedRuns++
	if foundAlone := known.TotalRuns > 0; foundAlone {
		known.TotalRuns++
	}
}

// settle gives a finding the length of its series.
func (t *tally) settle(f *Finding) {
	origin, fromProbe := t.origins[f.Code]
	if fromProbe && f.TotalRuns == 0 {
		f.TotalRuns = t.probes[origin]
	}
}
