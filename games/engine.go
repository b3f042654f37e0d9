package games

// An Engine is a [Program] written in Go.
type Engine func(*Console)

// A Console is an engine's terminal and working folder.
type Console struct {
	Launch

	player     Player
	screen     []byte
	seen       int
	closed     bool
	transcript Transcript
}

// Run plays the engine to its end.
func (e Engine) Run(launch Launch, player Player) (Transcript, error) {
	c := &Console{Launch: launch, player: player, screen: make([]byte, 0, 256)}
	e(c)
	c.transcript.Screen = string(c.screen)
	return c.transcript, nil
}

// Print shows text.
func (c *Console) Print(text string) {
	c.screen = append(c.screen, text...)
}

// ReadLine waits for a line. It returns false once there will be no more.
func (c *Console) ReadLine() (string, bool) {
	if c.closed {
		return "", false
	}
	reply := c.player(string(c.screen[c.seen:]))
	if reply.Action != TypeLine {
		c.closed = true
		if reply.Action == Interrupt {
			c.transcript.Ending = Interrupted
		}
		return "", false
	}
	c.transcript.Typed = append(c.transcript.Typed, Input{Offset: len(c.screen), Line: reply.Line})
	c.screen = append(append(c.screen, reply.Line...), '\n')
	c.seen = len(c.screen)
	return reply.Line, true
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
