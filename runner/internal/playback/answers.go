package playback

import (
	"cmp"
	"context"

	"playmark/games"
	"playmark/games/custom/answers"
	"playmark/reports"
	"playmark/scenarios"
)

// An AnswerReader judges one program's cases. For those with "compare: answers" it learns the program's wording,
// from all the cases of its key, when a text first differs. It is not safe for concurrent use.
type AnswerReader struct {
	key   *AnswerKey
	stage Stage

	// shown holds the texts of each case of the key that has been played. They are nil if it ended badly.
	shown      map[*scenarios.Case]map[string]answers.Run
	wasStopped map[*scenarios.Case]bool
	// ahead holds the playbacks that were made for learning, until their cases are due.
	ahead map[*scenarios.Case]*Playback
	// readers has one for the screen and for each file. It is nil until they have learnt.
	readers map[string]*answers.Reader
}

// Reader is for the program that a stage plays. The caller closes it.
func (k *AnswerKey) Reader(stage Stage) *AnswerReader {
	return &AnswerReader{
		key:        k,
		stage:      stage,
		shown:      map[*scenarios.Case]map[string]answers.Run{},
		wasStopped: map[*scenarios.Case]bool{},
		ahead:      map[*scenarios.Case]*Playback{},
	}
}

// Close releases the playbacks that nobody asked for.
func (r *AnswerReader) Close() {
	for _, played := range r.ahead {
		played.Close()
	}
}

// Play is [Stage.Play], except that a case that was played for learning is not played again the first time it is due.
func (r *AnswerReader) Play(ctx context.Context, stage Stage, c *scenarios.Case) (*Playback, error) {
	if played := r.ahead[c]; played != nil && !stage.Sanitized {
		delete(r.ahead, c)
		return played, nil
	}
	played, err := stage.Play(ctx, c)
	if err == nil && !stage.Sanitized {
		r.remember(played)
	}
	return played, err
}

func (r *AnswerReader) remember(played *Playback) {
	c := played.Case
	if _, isKnown := r.shown[c]; isKnown || r.readers != nil || !JudgesAnswers(c) {
		return
	}
	r.shown[c] = nil
	r.wasStopped[c] = played.Last.Ending.IsExhaustion()
	if played.Last.Ending != games.Exited {
		return
	}
	r.shown[c] = map[string]answers.Run{}
	for _, name := range played.textNames() {
		if run, ok := played.runOf(name); ok {
			r.shown[c][name] = run
		}
	}
}

func (p *Playback) textNames() []string {
	names := []string{screenName}
	for name := range p.Files {
		names = append(names, name)
	}
	return names
}

// maxStoppedRuns is how often a program may meet a limit on the inputs of one case, before the others go unplayed.
const maxStoppedRuns = 3

func (r *AnswerReader) learn(ctx context.Context) error {
	if r.readers != nil {
		return nil
	}
	if err := r.key.prepare(ctx); err != nil {
		return err
	}

	pairs := map[string][]answers.Pair{}
	stopped := map[string]int{}
	for _, c := range r.key.cases {
		if stopped[c.Name] >= maxStoppedRuns {
			continue
		}
		if err := r.playAhead(ctx, c); err != nil {
			return err
		}
		if r.wasStopped[c] {
			stopped[c.Name]++
		}
		for name, expected := range r.key.expected[c] {
			if actual, ok := r.shown[c][name]; ok {
				pairs[name] = append(pairs[name], answers.Pair{Expected: expected, Actual: actual})
			}
		}
	}

	r.readers = map[string]*answers.Reader{}
	for name, key := range r.key.keys {
		r.readers[name] = key.Reader(pairs[name])
	}
	r.shown = nil
	return nil
}

func (r *AnswerReader) playAhead(ctx context.Context, c *scenarios.Case) error {
	if _, wasPlayed := r.shown[c]; wasPlayed {
		return nil
	}
	played, err := r.Play(ctx, r.stage, c)
	if err == nil {
		r.ahead[c] = played
	}
	return err
}

// Judge is [Playback.Judge], with a second look at each text that differs in a case with "compare: answers".
// The case need not be one of the key's.
func (r *AnswerReader) Judge(
	ctx context.Context, p *Playback, expected *Expectation, usual games.Level,
) (Judgement, error) {
	if !JudgesAnswers(p.Case) || p.Last.Ending != games.Exited {
		return p.Judge(ctx, expected, usual)
	}
	j := judging{Playback: p, how: Comparison(p.Case, usual)}
	j.secondLook = func(name string, difference *games.Difference) (bool, error) {
		pair, reader, err := r.pairOf(ctx, p, expected, name)
		if reader != nil {
			j.addVerdict(name, pair, reader.Judge(pair), difference)
		}
		return reader != nil, err
	}
	return j.judge(ctx, expected)
}

// pairOf returns a nil reader for a text that has to be as expected.
func (r *AnswerReader) pairOf(
	ctx context.Context, p *Playback, expectation *Expectation, name string,
) (pair answers.Pair, reader *answers.Reader, err error) {
	if err := r.learn(ctx); err != nil {
		return pair, nil, err
	}
	runs := r.key.expected[p.Case]
	if runs == nil {
		runs, err = expectation.runs(p.Case)
	}
	expected, isExpected := runs[name]
	actual, isThere := p.runOf(name)
	if err != nil || !isExpected || !isThere {
		return pair, nil, err
	}
	return answers.Pair{Expected: expected, Actual: actual}, r.readers[name], nil
}

// A Rewording says how the form of a text differs whose answers are not wrong.
type Rewording struct {
	// Code is that of a layout finding.
	Code string
	// Expected and Actual are the first lines that differ. Either may be empty.
	Expected, Actual string
}

func (j *judging) addVerdict(name string, pair answers.Pair, verdict answers.Verdict, whole *games.Difference) {
	where := ""
	if name != screenName {
		where = "in " + name + ", "
	}
	if verdict.Outcome == answers.Wrong {
		j.complain(where + verdict.Reason)
		j.addAnswerDiff(name, verdict, whole)
		return
	}

	if j.Rewording == nil {
		j.Rewording = rewordingOf(pair, whole)
	}
	if verdict.Outcome == answers.Unsure {
		for _, doubt := range verdict.Doubts {
			j.Doubts = append(j.Doubts, where+doubt)
		}
	}
	for _, renaming := range verdict.Renamings {
		j.Renamings = append(j.Renamings, reports.Renaming(renaming))
	}
}

func rewordingOf(pair answers.Pair, whole *games.Difference) *Rewording {
	rewording := &Rewording{Code: answers.LayoutCode(pair)}
	for _, lines := range whole.Pairs {
		if !lines.Differs {
			continue
		}
		if lines.Expected != nil {
			rewording.Expected = lines.Expected.Text
		}
		if lines.Actual != nil {
			rewording.Actual = lines.Actual.Text
		}
		break
	}
	return rewording
}

// addAnswerDiff shows only the lines of the wrong answer, and not all that is worded otherwise.
func (j *judging) addAnswerDiff(name string, verdict answers.Verdict, whole *games.Difference) {
	expected, actual := games.Inline(verdict.Expected.Text), games.Inline(verdict.Actual.Text)
	difference, _ := j.how.Compare(expected, actual, true) // texts in memory can always be read
	if difference == nil {
		difference = whole
	} else {
		renumber(difference, verdict)
	}
	j.addDiff(cmp.Or(name, "screen"), difference).SetTyped(j.allTyped())
}

func renumber(difference *games.Difference, verdict answers.Verdict) {
	for _, pair := range difference.Pairs {
		if pair.Expected != nil {
			pair.Expected.Number += verdict.Expected.FirstLine - 1
		}
		if pair.Actual != nil {
			pair.Actual.Number += verdict.Actual.FirstLine - 1
		}
	}
}
