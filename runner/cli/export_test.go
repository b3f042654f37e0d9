package cli

// FlagsByCommand returns each command's flags, as they are typed.
func FlagsByCommand() map[string][]string {
	flags := map[string][]string{}
	for _, command := range newSession().commands() {
		flags[command.Name] = flagNames(command)
	}
	return flags
}
