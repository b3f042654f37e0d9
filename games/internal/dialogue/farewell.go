package dialogue

import "slices"

// maxFarewells is how many reads after the game are answered.
const maxFarewells = 4

// A Farewell is the lines that end a program after its game. The last is repeated as needed.
// Without any, the program is interrupted: at the end of input, a correct one may loop.
type Farewell []string

// Answer returns what to do at the next read after the game.
func (f Farewell) Answer(past History) Answer {
	said := past.Count(Leave)
	if len(f) == 0 || said >= maxFarewells {
		return Answer{Purpose: Stop}
	}
	return Answer{Purpose: Leave, Line: f[min(said, len(f)-1)]}
}

// FindFarewell returns the lines that make the program end by itself, or nil.
// Try plays a game, takes leave with these lines, and says whether the program ended.
func FindFarewell(try func(Farewell) (history History, ended bool, err error)) (Farewell, error) {
	enter := Farewell{""}
	history, ended, err := try(enter)
	if err != nil || ended {
		return enter, err
	}

	var offers []string
	for _, exchange := range history {
		if exchange.Purpose == Leave {
			offers = append(offers, exchange.Prompt.Offers()...)
		}
	}
	lines := withoutRepeats(slices.Concat(offers, []string{"0", "-1", "2"}, noKeys, quitKeys, yesKeys))

	for _, pauses := range []Farewell{nil, enter} {
		for _, line := range lines {
			farewell := append(slices.Clone(pauses), line)
			_, ended, err := try(farewell)
			if err != nil || ended {
				return farewell, err
			}
		}
	}
	return nil, nil
}
