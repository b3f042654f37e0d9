package games

// An Engine is a [Program] written in Go.
type Engine func(*Console)

// A Console is an engine's terminal and working folder.
type Console struct {
	Launch

	player Player
	screen []byte
	// seen is how much of the screen the player knows.
	seen       int
	inputEnded bool
	transcript Transcript
}

// Run plays the engine to its end.
func (e Engine) Run(launch Launch, player Player) (Transcript, error) {
	console := &Console{Launch: launch, player: player, screen: make([]byte, 0, 256)}
	e(console)
	console.transcript.Screen = string(console.screen)
	return console.transcript, nil
}

// Print shows text.
func (c *Console) Print(text string) {
	c.screen = append(c.screen, text...)
}

// ReadLine waits for a line. It returns false once there will be no more.
func (c *Console) ReadLine() (string, bool) {
	if c.inputEnded {
		return "", false
	}

	reply := c.player(string(c.screen[c.seen:]))
	if reply.Action == Interrupt {
		c.transcript.Ending = Interrupted
	}
	if reply.Action != TypeLine {
		c.inputEnded = true
		return "", false
	}

	c.echo(reply.Line)
	return reply.Line, true
}

// echo shows a typed line as a terminal would, and records it.
func (c *Console) echo(line string) {
	c.transcript.Typed = append(c.transcript.Typed, Input{Offset: len(c.screen), Line: line})
	c.Print(line)
	c.Print("\n")
	c.seen = len(c.screen)
}

// WriteFile leaves a file in the working folder.
func (c *Console) WriteFile(name, content string) {
	if c.transcript.Files == nil {
		c.transcript.Files = map[string]string{}
	}
	c.transcript.Files[name] = content
}

// SetFacts records how the game stood at its end.
func (c *Console) SetFacts(facts map[string]string) {
	c.transcript.Facts = facts
}
