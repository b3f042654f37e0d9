package playback

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"sync"

	"playmark/games"
	"playmark/scenarios"
)

// A Reference is the teacher's solution. It plays each input once, however many cases and students ask for it.
// It is safe for concurrent use.
type Reference struct {
	// running is held during a run, because a real program makes one at a time.
	running sync.Mutex
	program games.Program

	mu     sync.Mutex
	played map[inputKey]*referenceAnswer
}

type referenceAnswer struct {
	once     sync.Once
	playback *Playback
	err      error
}

// An inputKey covers all of a case that a program's output can depend on.
type inputKey struct {
	setup  games.Setup
	moves  *games.Value
	stdin  *string
	digest [sha256.Size]byte
}

func inputKeyOf(c *scenarios.Case) inputKey {
	clock := "the seed's"
	if c.Clock != nil {
		clock = fmt.Sprint(*c.Clock)
	}
	hash := sha256.New()
	fmt.Fprintln(hash, c.Seeds, clock, c.Plan.HasSeed, c.Plan.RawInput, c.NoEcho)
	fmt.Fprintln(hash, c.IgnoreStderr, needsFacts(c), needsEachRun(c))
	fmt.Fprintf(hash, "%q %q %q %q", c.Call, c.Input, c.Args, c.InputFiles)
	return inputKey{c.Setup, c.Plan.Moves, c.Stdin, [sha256.Size]byte(hash.Sum(nil))}
}

// NewReference takes over the running of a program. The caller closes the reference, and then the program.
func NewReference(program games.Program) *Reference {
	return &Reference{program: program, played: map[inputKey]*referenceAnswer{}}
}

// Run makes the reference a [games.Program]. Such a run is not remembered.
func (r *Reference) Run(launch games.Launch, player games.Player) (games.Transcript, error) {
	r.running.Lock()
	defer r.running.Unlock()
	return r.program.Run(launch, player)
}

// Play returns what the solution does with a case's input. A run that ends badly is the teacher's mistake.
// The result is shared: the reference closes it.
func (r *Reference) Play(ctx context.Context, c *scenarios.Case) (*Playback, error) {
	answer := r.answerTo(inputKeyOf(c))
	answer.once.Do(func() { answer.playback, answer.err = r.playAnew(ctx, c) })
	return answer.playback, answer.err
}

func (r *Reference) answerTo(input inputKey) *referenceAnswer {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.played[input] == nil {
		r.played[input] = &referenceAnswer{}
	}
	return r.played[input]
}

func (r *Reference) playAnew(ctx context.Context, c *scenarios.Case) (*Playback, error) {
	p, err := Stage{Runner: Once(r)}.Play(ctx, c)
	if err != nil {
		return nil, err
	}
	switch {
	case p.Last.Ending != games.Exited:
		err = c.Plan.At.Mistakef("in case %q the reference solution %s", c.Name, p.Last.Cause)
	case c.Call != "" && p.Last.Returned.Value == "":
		reason := cmp.Or(p.Last.Returned.Reason, "the call ends the program")
		err = c.Plan.At.Mistakef("in case %q the reference solution gives no value: %s", c.Name, reason)
	case strings.Contains(p.Last.Screen, "\nEOFError"):
		err = c.Plan.At.Mistakef("in case %q the reference solution wants more input than the case has", c.Name)
	default:
		err = p.screen.flush()
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// Expected returns what a program is held against in a case: what the case expects, and what it takes from the
// solution. Without either it returns nil. The reference may be nil.
func Expected(ctx context.Context, c *scenarios.Case, reference *Reference) (*Expectation, error) {
	if !c.FromReference().Any() || reference == nil {
		return Written(c), nil
	}
	model, err := reference.Play(ctx, c)
	if err != nil {
		return nil, err
	}
	return model.asExpectation(c), nil
}

// Close releases every playback that Play has returned.
func (r *Reference) Close() {
	for _, answer := range r.played {
		if answer.playback != nil {
			answer.playback.Close()
		}
	}
}
