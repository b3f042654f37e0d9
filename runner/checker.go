package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/safefile"
)

const checkerTime = time.Minute

// judge compares a playback with its expectation, or has the teacher's checker decide if there is one.
func (p *playback) judge(ctx context.Context, checker string, e *expectation, usual games.Level) (mismatch, error) {
	if checker == "" {
		return p.against(e, usual)
	}
	var m mismatch
	if e != nil {
		m, _ = p.against(&expectation{facts: e.facts}, usual) // only texts can fail to be read
	}
	complaint, err := p.runChecker(ctx, checker, e)
	if complaint != "" {
		m.problems = append(m.problems, complaint)
	}
	return m, err
}

// runChecker passes a student's output only in files and on standard input, never in the command.
func (p *playback) runChecker(ctx context.Context, checker string, e *expectation) (complaint string, err error) {
	dir, err := os.MkdirTemp("", "playmark-check-")
	if err != nil {
		return "", safefile.Failure(os.TempDir(), err)
	}
	defer os.RemoveAll(dir)
	if err := p.layOut(dir, e); err != nil {
		return "", safefile.Failure(dir, err)
	}
	screen, err := p.screen.open()
	if err != nil {
		return "", err
	}
	defer screen.Close()

	ctx, cancel := context.WithTimeout(ctx, checkerTime)
	defer cancel()
	command := exec.CommandContext(ctx, "sh", "-c", checker)
	command.Dir, command.Stdin, command.WaitDelay = p.c.Suite.File.Resolve("."), screen, time.Second
	command.Env = append(os.Environ(), "PLAYMARK_CASE="+p.c.Name, "PLAYMARK_DIR="+dir)
	said, err := command.Output()
	if err == nil {
		return "", nil
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		// An interpreter also exits with 1 when the checker itself breaks, and that must not cost a student marks.
		trouble := strings.TrimSpace(string(exit.Stderr))
		if verdict := strings.TrimSpace(string(said)); exit.ExitCode() == 1 && trouble == "" {
			return fmt.Sprintf("%.1000s", cmp.Or(verdict, "the checker rejects the output")), nil
		}
		err = fmt.Errorf("%w: %.300s", err, trouble[strings.LastIndexByte(trouble, '\n')+1:])
	}
	return "", fmt.Errorf("the checker failed on case %q: %w", p.c.Name, err)
}

func (p *playback) layOut(dir string, e *expectation) error {
	var input strings.Builder
	for _, line := range p.typedUpTo(math.MaxInt32) {
		input.WriteString(line + "\n")
	}
	contents := map[string]reports.Content{screenFile: p.screen.open, "input.txt": reports.Inline(input.String())}
	if e != nil && e.screen != nil {
		contents["expected.txt"] = e.screen.content
	}
	for name, content := range p.files {
		contents[filepath.Join("files", name)] = reports.Inline(content)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for name, content := range contents {
		if err := writeUnder(root, name, content); err != nil {
			return err
		}
	}
	return nil
}
