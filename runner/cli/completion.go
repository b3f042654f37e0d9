package cli

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"playmark/games/all"
	"playmark/runner/internal/starters"
)

// The scripts are static, because the library's own protocol can run a command while completing it.
func (s *session) completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a completion script for bash, zsh or fish",
		ArgsUsage: "SHELL",
		Description: `Examples:
  source <(playmark completion bash)
  playmark completion fish > ~/.config/fish/completions/playmark.fish`,
		Action: s.completion,
	}
}

func (s *session) completion(c *cli.Context) error {
	if err := needOperands(c, 1, 1); err != nil {
		return err
	}
	script, err := completionScript(c.App, c.Args().First())
	if err != nil {
		return err
	}
	s.print(script)
	return nil
}

func completionScript(app *cli.App, shell string) (string, error) {
	switch shell {
	case "bash":
		return bashCompletion(app), nil
	case "zsh":
		return "autoload -U +X bashcompinit && bashcompinit\n" + bashCompletion(app), nil
	case "fish":
		return app.ToFishCompletion()
	default:
		return "", unknown("shell", shell, []string{"bash", "zsh", "fish"})
	}
}

// bashTemplate takes a case for each command, and the commands' names.
const bashTemplate = `_playmark() {
  local word=${COMP_WORDS[COMP_CWORD]} flags= first= words=
  case ${COMP_WORDS[1]} in
%s  esac
  if [ "$COMP_CWORD" = 1 ]; then words='%s'
  elif [ "${word:0:1}" = - ]; then words=$flags
  elif [ "$COMP_CWORD" = 2 ] && [ -n "$word" ]; then words=$first
  fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _playmark playmark
`

func bashCompletion(app *cli.App) string {
	var cases strings.Builder
	for _, command := range app.Commands {
		flags := strings.Join(flagNames(command), " ")
		operands := strings.Join(firstOperands(command), " ")
		fmt.Fprintf(&cases, "    %s) flags='%s' first='%s' ;;\n", command.Name, flags, operands)
	}
	return fmt.Sprintf(bashTemplate, cases.String(), strings.Join(commandNames(app), " "))
}

// firstOperands returns the words, other than files, that may follow a command's name.
func firstOperands(command *cli.Command) []string {
	first, _, _ := strings.Cut(command.ArgsUsage, " ")
	if command.Name == "init" {
		return starters.Names()
	}
	if first == "GAME" || first == "SUITE" {
		return all.Names()
	}
	return nil
}
