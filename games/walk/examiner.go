package walk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

type examiner struct {
	*games.Exam
	// size is what the program is told when it asks for one.
	size string

	// judged counts the walks that could be checked, and grids holds the different ones.
	judged int
	grids  map[string]bool
	// sizes counts the walks by their numbers of rows and columns.
	sizes    map[cell]int
	reseeds  bool
	offBoard bool
	// ofItsOwn holds the codes of the faults that no other one explains.
	ofItsOwn map[string]bool
	// ended holds the seeds on which the program stopped by itself, or cheaply for want of random numbers.
	ended          map[uint32]bool
	hangsSanitized int
	// seedAtPause is set if a prompt that reads like a pause asks for the seed.
	seedAtPause bool
	// seedRefused is set if the program would not take one of our seeds, and unending if no answer made it stop.
	seedRefused, unending bool
}

// floodHead is how much of an endless output is searched for a walk.
const floodHead = 16 << 10

// A showing is one run of the program.
type showing struct {
	games.Transcript
	*player
	printout
	grid  grid
	drawn bool
}

func (s *setup) Probes() []string { return []string{"seeding", "randmove"} }

func (s *setup) Examine(exam *games.Exam) error {
	x := &examiner{Exam: exam, grids: map[string]bool{}, sizes: map[cell]int{}, ofItsOwn: map[string]bool{}, ended: map[uint32]bool{}}
	first, runs := exam.FirstSeed, cmp.Or(exam.Runs, 300)
	if exam.Seed != nil {
		first, runs = *exam.Seed, 1
	}
	sweep := func(runs int, sanitized bool) (err error) {
		for i := 0; i < runs && err == nil && !x.Spent(sanitized); i++ {
			seed := first + uint32(i)
			if sanitized && x.repeatsHang(seed) {
				continue
			}
			err = x.Try(games.Probe{Seed: &seed, Sanitized: sanitized, Run: func() ([]games.Finding, error) { return x.probe(seed, sanitized) }})
		}
		return err
	}
	for _, stage := range []func() error{
		x.learnQuestions,
		func() error { return sweep(runs, false) },
		func() error { return x.checkSeeding(first) },
		func() error { return sweep(min(runs, cmp.Or(exam.SanitizedRuns, 30)), true) },
		func() error { return x.sanitizeCrash(first, uint32(cmp.Or(exam.SanitizedRuns, 30))) },
	} {
		if err := stage(); err != nil {
			return err
		}
	}
	x.separateCauses()
	return x.checkRandMove()
}

// repeatsHang lets the sanitizers see the first few seeds that do not end, in case a memory error is behind that.
func (x *examiner) repeatsHang(seed uint32) bool {
	if x.ended[seed] || x.Case != "" {
		return false
	}
	x.hangsSanitized++
	return x.hangsSanitized > 3
}

func (x *examiner) show(typed uint32, clock uint32, sanitized bool) (s showing, err error) {
	s.Transcript, err = x.Run(games.Launch{Clock: clock, Sanitized: sanitized, FewDraws: true}, func() games.Player {
		s.player = &player{seed: typed, size: x.size, seedAtPause: x.seedAtPause}
		return s.player.reply
	})
	if !sanitized {
		output := strings.Join(s.Responses(), "\n")
		if s.Ending == games.Flooded {
			output = output[:min(len(output), floodHead)]
		}
		s.printout = readPrintout(cmp.Or(s.walk, output))
		s.grid, s.drawn = s.final()
	}
	return s, err
}

func (s showing) context(seed uint32) string {
	if s.gaveSeed() {
		return fmt.Sprint("With seed ", s.lastSeed)
	} else if s.Ending != games.Exited && len(s.Typed) == 0 && s.Screen == "" {
		return fmt.Sprint("With seed ", seed)
	}
	return fmt.Sprint("With the clock at ", seed)
}

func (x *examiner) probe(seed uint32, sanitized bool) ([]games.Finding, error) {
	s, err := x.show(seed, seed, sanitized)
	if err != nil || sanitized && s.guesses > 0 && s.Memory != nil && !s.Memory.Leak {
		return nil, err
	}
	context := s.context(seed)
	ending := games.RunFindings(s.Transcript, context, sanitized)
	if sanitized {
		return ending, nil
	}
	x.ended[seed] = s.OutOfDraws || !s.Ending.IsExhaustion()
	if s.guesses > 0 && s.Ending == games.Crashed {
		ending = nil // on an answer that we made up
	}
	x.seedRefused = x.seedRefused || s.gaveSeed() && s.lastSeed != seed
	x.unending = x.unending || s.Ending == games.Interrupted && s.walk != ""
	if !s.drawn {
		if ending != nil {
			return ending, nil
		}
		return []games.Finding{{Code: games.Unreadable, Message: context + " no grid with a walk can be made out in the output.", Shown: games.Excerpt(s.Transcript)}}, nil
	}
	wrong := judge(s.grid)
	if ending != nil && s.walk == "" && (wrong != nil || !s.grid.isStandard()) {
		return ending, nil // the walk was cut off
	}
	x.judged, x.grids[s.grid.String()], x.reseeds = x.judged+1, true, x.reseeds || s.Seedings > 2
	x.sizes[cell{len(s.grid.cells), len(s.grid.cells[0])}]++
	found := append(ending, s.layoutFindings()...)
	if g := s.grid; !g.isStandard() {
		found = append(found, games.Finding{Code: wrongSize, Grid: g.evidence(),
			Message: fmt.Sprintf("%s the grid has %d rows and %d columns.", context, len(g.cells), len(g.cells[0]))})
	}
	for _, f := range wrong {
		x.offBoard, x.ofItsOwn[f.code] = x.offBoard || f.offBoard, x.ofItsOwn[f.code] || f.ofItsOwn
		found = append(found, games.Finding{Code: f.code, Message: context + " " + f.text + ".", Grid: s.grid.evidence(f.cells...)})
	}
	return found, nil
}

func (s showing) layoutFindings() (found []games.Finding) {
	note := func(applies bool, code, message string) {
		if applies {
			found = append(found, games.Finding{Code: code, Message: message})
		}
	}
	g := s.grid
	if len(s.grids) > 1 && s.Ending == games.Exited {
		note(true, extraGrids, fmt.Sprintf("The program prints %d grids, not only the final one.", len(s.grids)))
	}
	note(g.lowerCase, games.LayoutCase, "The walk is in lower-case letters.")
	if g.marker != '.' {
		note(true, emptyCells, fmt.Sprintf("Unvisited cells hold %q.", g.marker))
	}
	note(slices.ContainsFunc(g.lines, func(line string) bool {
		line = strings.TrimRight(line, " ")
		return len([]rune(line)) != 2*len(g.cells[0])-1 || strings.Count(line, " ") != len(g.cells[0])-1
	}), games.LayoutSpacing, "The rows are not printed as cells with one blank between them.")
	note(s.otherLines > len(s.Typed), games.LayoutExtraText, "The program prints more than the prompt and the array.")
	return found
}

// sanitizeCrash finds the line of a crash that the sanitized seeds did not reach.
func (x *examiner) sanitizeCrash(first, covered uint32) error {
	crash := x.Finding(games.Crash)
	if crash == nil || x.Has(games.MemoryError) || *crash.Seed-first < covered {
		return nil
	}
	seed := *crash.Seed
	return x.Try(games.Probe{Seed: &seed, Sanitized: true, Run: func() ([]games.Finding, error) { return x.probe(seed, true) }})
}
