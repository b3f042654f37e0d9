package cli

import (
	"bufio"
	"context"
	"os"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"playmark/runner"
)

func (s *session) playCommand() *cli.Command {
	return &cli.Command{
		Name:      "play",
		Usage:     "play a game at the terminal",
		ArgsUsage: "GAME",
		Description: `Examples:
  playmark play walk --seed 44
  playmark play swap --record game.yaml
  playmark play jumble --dictionary words.txt`,
		Flags: []cli.Flag{
			seedFlag("start from seed `N`"),
			textFlag("libc", "use the rand() of `NAME`: glibc, musl, msvc or macos", ""),
			dictionaryFlag(),
			textFlag("record", "add the game to the scenario `FILE`, or start that file", ""),
		},
		Action: s.play,
	}
}

func (s *session) play(c *cli.Context) error {
	if err := needOperands(c, 1, 1); err != nil {
		return err
	}
	game, err := gameNamed(c.Args().First())
	if err != nil {
		return err
	}

	ctx, stop := interruptible()
	defer stop()
	keys := keyboard{ctx: ctx, in: bufio.NewReader(os.Stdin)}
	atTerminal := isTerminal(os.Stdin) && isTerminal(os.Stdout)
	play := runner.Play{
		Game:     game,
		Seed:     givenSeed(c),
		Settings: gameSettings(c),
		Record:   c.String("record"),
		ReadLine: keys.readLine,
		Echo:     !atTerminal, // a terminal shows what is typed by itself
		Screen:   s.out,
		Observer: s,
	}
	last, err := play.Run()
	if err != nil {
		return err
	}

	if play.Record != "" {
		s.Say("Recorded in " + play.Record + ".")
	}
	pauses := game.Pauses != nil && game.Pauses(last)
	if pauses && atTerminal {
		s.waitForKey()
	}
	return ctx.Err()
}

// gameSettings returns the flags that stand for a scenario's keys of the same name.
func gameSettings(c *cli.Context) map[string]string {
	settings := map[string]string{}
	for _, name := range givenAmong(c, []string{"libc", "dictionary"}) {
		settings[name] = c.String(name)
	}
	return settings
}

type keyboard struct {
	ctx context.Context
	in  *bufio.Reader
}

// readLine takes Ctrl-C for the end of the input, so that the game so far is still recorded.
func (k keyboard) readLine() (string, bool) {
	lines := make(chan string, 1)
	go func() {
		line, _ := k.in.ReadString('\n') // any failure ends the input
		lines <- line
	}()
	select {
	case line := <-lines:
		return strings.TrimRight(line, "\r\n"), line != ""
	case <-k.ctx.Done():
		return "", false
	}
}

func (s *session) waitForKey() {
	terminal := int(os.Stdin.Fd())
	before, err := term.MakeRaw(terminal)
	if err != nil {
		return
	}

	s.print("Press any key to close.")
	os.Stdin.Read(make([]byte, 16)) // some keys send several bytes
	term.Restore(terminal, before)
	s.print("\n")
}
