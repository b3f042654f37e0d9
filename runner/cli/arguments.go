package cli

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"playmark/games"
)

// flagsFirst moves a command's flags before its operands, after which the library would ignore them.
// It also refuses unknown commands and flags, naming the nearest valid one.
func flagsFirst(app *cli.App, args []string) ([]string, error) {
	if len(args) < 2 {
		return args, nil
	}

	switch args[1] {
	case "-h", "--help", "-v", "--version":
		return args, nil
	case "help":
		topic := args[2:min(len(args), 3)]
		return flagsFirst(app, slices.Concat(args[:1], topic, []string{"--help"}))
	}

	command := app.Command(args[1])
	if command == nil {
		return nil, unknown("command", args[1], commandNames(app))
	}
	ordered, err := orderArguments(command, args[2:])
	if err != nil {
		return nil, err
	}
	return slices.Concat(args[:2], ordered), nil
}

// orderArguments returns the flags, then "--", then the operands. A request for help replaces them all.
func orderArguments(command *cli.Command, args []string) ([]string, error) {
	var flags, operands []string
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			operands = append(operands, args...)
			break
		}
		if !looksLikeFlag(arg) {
			operands = append(operands, arg)
			continue
		}

		name, _, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		if name == "h" || name == "help" {
			return []string{"--help"}, nil
		}
		flag, err := lookUpFlag(command, name)
		if err != nil {
			return nil, err
		}
		flags = append(flags, arg)
		if hasValue || isSwitch(flag) {
			continue
		}

		if len(args) == 0 {
			return nil, usagef("--%s needs a value", name)
		}
		flags = append(flags, args[0])
		args = args[1:]
	}
	return slices.Concat(flags, []string{"--"}, operands), nil
}

func looksLikeFlag(arg string) bool { return strings.HasPrefix(arg, "-") && arg != standardInput }

func lookUpFlag(command *cli.Command, name string) (cli.Flag, error) {
	for _, flag := range command.Flags {
		if slices.Contains(flag.Names(), name) {
			return flag, nil
		}
	}
	suggestion := games.Suggest("--"+name, flagNames(command))
	return nil, usagef("%s has no flag --%s%s", command.Name, name, suggestion)
}

func commandNames(app *cli.App) []string {
	var names []string
	for _, command := range app.Commands {
		names = append(names, command.Name)
	}
	return names
}

// flagNames returns them as they are typed, with their dashes.
func flagNames(command *cli.Command) []string {
	var names []string
	for _, flag := range command.Flags {
		names = append(names, "--"+flag.Names()[0])
	}
	return names
}

// warnOfRepeatedFlags takes the result of flagsFirst. The library keeps a flag's last value, and says nothing.
func (s *session) warnOfRepeatedFlags(app *cli.App, ordered []string) {
	if len(ordered) < 2 || app.Command(ordered[1]) == nil {
		return
	}
	command := app.Command(ordered[1])

	times := map[cli.Flag]int{}
	for rest := ordered[2:]; len(rest) > 0; rest = rest[1:] {
		name, _, hasValue := strings.Cut(strings.TrimLeft(rest[0], "-"), "=")
		flag, err := lookUpFlag(command, name)
		if err != nil {
			return // the operands begin
		}
		if isSwitch(flag) {
			continue
		}
		if !hasValue {
			rest = rest[1:]
		}

		times[flag]++
		if _, isList := flag.(*cli.StringSliceFlag); !isList && times[flag] == 2 {
			s.Say("warning: --" + flag.Names()[0] + " is given more than once; only the last value counts")
		}
	}
}
