package playback

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"playmark/games"
	"playmark/runner/internal/safefile"
)

const checkerTime = time.Minute

// runChecker has the teacher's command judge the output. Its complaint is empty if the case passed.
// A student's output reaches it only in files and on standard input, never in the command.
func (p *Playback) runChecker(ctx context.Context, expected *Expectation) (complaint string, err error) {
	dir, err := os.MkdirTemp("", "playmark-check-")
	if err != nil {
		return "", safefile.Failure(os.TempDir(), err)
	}
	defer os.RemoveAll(dir)
	if err := p.writeForChecker(dir, expected); err != nil {
		return "", safefile.Failure(dir, err)
	}
	screen, err := p.screen.open()
	if err != nil {
		return "", err
	}
	defer screen.Close()

	ctx, cancel := context.WithTimeout(ctx, checkerTime)
	defer cancel()
	command := exec.CommandContext(ctx, "sh", "-c", p.Case.Suite.Checker)
	command.Dir = p.Case.Suite.File.Resolve(".")
	command.Env = append(os.Environ(), "PLAYMARK_CASE="+p.Case.Name, "PLAYMARK_DIR="+dir)
	command.Stdin = screen
	command.WaitDelay = time.Second

	complaint, err = readComplaint(command.Output())
	if err != nil {
		return "", fmt.Errorf("the checker failed on case %q: %w", p.Case.Name, err)
	}
	return complaint, nil
}

// readComplaint tells a checker that rejects the output from one that is broken.
func readComplaint(said []byte, err error) (string, error) {
	exit, failed := errors.AsType[*exec.ExitError](err)
	if !failed {
		return "", err
	}
	// An interpreter also exits with 1 when the checker itself breaks, and that must not cost a student marks.
	trouble := strings.TrimSpace(string(exit.Stderr))
	if exit.ExitCode() != 1 || trouble != "" {
		lastLine := trouble[strings.LastIndexByte(trouble, '\n')+1:]
		return "", fmt.Errorf("%w: %.300s", err, lastLine)
	}
	complaint := cmp.Or(strings.TrimSpace(string(said)), "the checker rejects the output")
	return fmt.Sprintf("%.1000s", complaint), nil
}

func (p *Playback) writeForChecker(dir string, expected *Expectation) error {
	var input strings.Builder
	if p.Case.Stdin != nil {
		input.WriteString(*p.Case.Stdin)
	}
	for _, line := range p.allTyped() {
		input.WriteString(line + "\n")
	}
	contents := map[string]games.Content{
		ScreenFile:  p.Screen(),
		"input.txt": games.Inline(input.String()),
	}
	if expected != nil && expected.screen != nil {
		contents["expected.txt"] = expected.screen.content
	}
	for name, content := range p.Files {
		contents[filepath.Join("files", name)] = games.Inline(content)
	}

	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for name, content := range contents {
		if err := WriteUnder(root, name, content); err != nil {
			return err
		}
	}
	return nil
}
