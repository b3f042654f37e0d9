package cli

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"playmark/games"
	"playmark/games/all"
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
		Action: func(c *cli.Context) error {
			if err := needOperands(c, 1, 1); err != nil {
				return err
			}
			switch shell := c.Args().First(); shell {
			case "bash":
				s.printf("%s", bashCompletion(c.App))
			case "zsh":
				s.printf("autoload -U +X bashcompinit && bashcompinit\n%s", bashCompletion(c.App))
			case "fish":
				script, err := c.App.ToFishCompletion()
				s.printf("%s", script)
				return err
			default:
				return usagef("unknown shell %q%s", shell, games.Suggest(shell, []string{"bash", "zsh", "fish"}))
			}
			return nil
		},
	}
}

func bashCompletion(app *cli.App) string {
	var names []string
	var cases strings.Builder
	for _, command := range app.Commands {
		var flags, operands []string
		for _, flag := range command.Flags {
			flags = append(flags, "--"+flag.Names()[0])
		}
		if strings.HasPrefix(command.ArgsUsage, "GAME") || strings.HasPrefix(command.ArgsUsage, "SUITE") {
			operands = all.Names()
		}
		names = append(names, command.Name)
		fmt.Fprintf(&cases, "    %s) flags='%s' first='%s' ;;\n", command.Name, strings.Join(flags, " "), strings.Join(operands, " "))
	}
	return fmt.Sprintf(`_playmark() {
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
`, cases.String(), strings.Join(names, " "))
}
