package cli

import (
	"bufio"
	"context"
	"os"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"playmark/games"
	"playmark/games/all"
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
			textFlag("record", "save the game as the scenario `FILE`", ""),
		},
		Action: s.play,
	}
}

func gameNamed(name string) (*games.Game, error) {
	if game := all.Named(name); game != nil {
		return game, nil
	}
	return nil, usagef("unknown game %q%s", name, games.Suggest(name, all.Names()))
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
	keyboard := keyboard{ctx: ctx, in: bufio.NewReader(os.Stdin)}
	play := runner.Play{
		Game: game, Seed: seed(c), Settings: map[string]string{}, Record: c.String("record"),
		ReadLine: keyboard.readLine, Echo: !isTerminal(os.Stdin) || !isTerminal(os.Stdout), Screen: s.out, Observer: s,
	}
	for _, name := range []string{"libc", "dictionary"} {
		if c.IsSet(name) {
			play.Settings[name] = c.String(name)
		}
	}
	last, err := play.Run()
	if err != nil {
		return err
	}
	if play.Record != "" {
		s.Say("Recorded in " + play.Record + ".")
	}
	if game.Pauses != nil && game.Pauses(last) && !play.Echo {
		s.waitForKey()
	}
	return ctx.Err()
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
	fd := int(os.Stdin.Fd())
	state, err := term.MakeRaw(fd)
	if err != nil {
		return
	}
	s.printf("Press any key to close.")
	os.Stdin.Read(make([]byte, 16))
	term.Restore(fd, state)
	s.printf("\n")
}
