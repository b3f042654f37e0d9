package runner

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

// maxInline is the longest text that an update writes into the scenario itself.
const maxInline = 256 << 10

// An update gathers every change before it makes any, so that a conflict leaves all files alone.
type update struct {
	inline map[*scenarios.File]map[*scenarios.Case]scenarios.Expectation
	// claims holds the content for each file of expectations; stale lists those that need it.
	claims map[string]claim
	stale  []string
}

type claim struct {
	by      *scenarios.Case
	content reports.Content
}

func (r *replaying) update() error {
	u := update{inline: map[*scenarios.File]map[*scenarios.Case]scenarios.Expectation{}, claims: map[string]claim{}}
	var files []*scenarios.File
	for i, p := range r.kept {
		result := &r.results[i]
		if result.Problems != nil {
			continue
		}
		changed, problem, err := u.plan(p)
		if err != nil {
			return err
		}
		if result.Status, result.Updated = reports.Pass, changed; problem != "" {
			result.Status, result.Problems = reports.Fail, []string{problem}
		} else if changed {
			result.Notes = append([]string{"updated"}, result.Notes...)
		}
		if file := p.c.Suite.File; u.inline[file] != nil && !slices.Contains(files, file) {
			files = append(files, file)
		}
	}
	return u.write(files)
}

// plan works out a case's new expectation. It refreshes the keys that are there, or writes all if none is.
func (u *update) plan(p *playback) (changed bool, problem string, err error) {
	c := p.c
	wanted := scenarios.Expectation{Screen: c.Expect.Screen, Files: slices.Clone(c.Expect.Files), Facts: slices.Clone(c.Expect.Facts)}
	if changed = c.Expect.Empty(); changed {
		wanted = expectationFrom("", p.files)
	}
	if p.varying != "" {
		return false, p.varying, nil
	}
	for _, file := range wanted.Files {
		if _, written := p.file(file.Name); !written {
			return false, file.Name + " was not written" + p.otherFiles(), nil
		}
	}
	for i, fact := range wanted.Facts {
		if wanted.Facts[i].Value = p.facts[fact.Name]; p.facts[fact.Name] == "" {
			return false, fact.Name + " cannot be read from this program's output", nil
		}
		changed = changed || fact.Value != p.facts[fact.Name]
	}
	refresh := func(text *scenarios.Text, name string, actual reports.Content) {
		stale, failure := u.refresh(c, text, name, actual)
		changed, err = changed || stale, cmp.Or(err, failure)
	}
	if wanted.Screen != nil {
		wanted.Screen = new(*wanted.Screen)
		refresh(wanted.Screen, screenFile, p.screen.open)
	}
	for i, file := range wanted.Files {
		content, _ := p.file(file.Name)
		refresh(&wanted.Files[i].Value, file.Name, reports.Inline(content))
	}
	if file := c.Suite.File; changed {
		if u.inline[file] == nil {
			u.inline[file] = map[*scenarios.Case]scenarios.Expectation{}
		}
		u.inline[file][c] = wanted
	}
	return changed, "", err
}

// refresh leaves a text alone if it passes, since a loose comparison lets a teacher keep their own form.
func (u *update) refresh(c *scenarios.Case, text *scenarios.Text, name string, actual reports.Content) (stale bool, err error) {
	how := c.Comparison
	how.Level = cmp.Or(how.Level, games.Exact)
	diff, err := openText(c.Suite.File, *text).compare(how, actual)
	if stale = diff != nil || errors.Is(err, fs.ErrNotExist) || c.Expect.Empty(); err != nil && !stale {
		return false, err
	}
	if text.Path == "" && stale {
		head, err := readHead(actual, spoolMemory+1)
		if err != nil {
			return false, err
		}
		switch {
		case len(head) <= maxInline, !c.Expect.Empty() && len(head) <= spoolMemory:
			text.Inline = strings.ReplaceAll(head, "\r\n", "\n")
		case c.Expect.Empty():
			*text = scenarios.Text{Path: path.Join("expected", c.Suite.File.Stem(), c.Name, name)}
		default:
			return false, c.Plan.At.Mistakef("the %s of case %q is over 4 MiB; keep it in a file with screen_file or {file: PATH}", name, c.Name)
		}
	}
	if text.Path != "" {
		return stale, u.claim(c, c.Suite.File.Resolve(text.Path), how, actual, stale)
	}
	return stale, nil
}

func readHead(content reports.Content, limit int64) (string, error) {
	r, err := content()
	if err != nil {
		return "", err
	}
	defer r.Close()
	head, err := io.ReadAll(io.LimitReader(r, limit))
	return string(head), err
}

func (u *update) claim(c *scenarios.Case, name string, how games.Comparison, actual reports.Content, stale bool) error {
	key := canonicalPath(name)
	inputs := append(slices.Collect(maps.Keys(c.Suite.File.Attachments)), canonicalPath(c.Suite.File.Path))
	if stale && slices.ContainsFunc(inputs, func(input string) bool { return safefile.Same(c.Suite.File.Resolve(input), name) }) {
		return c.Plan.At.Mistakef("%s is an input of this scenario, so it cannot be rewritten as an expectation", name)
	}
	first, shared := u.claims[key]
	if !shared {
		u.claims[key] = claim{c, actual}
	} else if diff, err := reports.Compare(how, first.content, actual, false); err != nil {
		return err
	} else if diff != nil {
		return c.Plan.At.Mistakef("cases %q and %q expect the same file, %s, but their outputs differ", first.by.Name, c.Name, name)
	}
	if stale && !slices.Contains(u.stale, key) {
		u.stale = append(u.stale, key)
	}
	return nil
}

func (u *update) write(files []*scenarios.File) error {
	rewritten := make([][]byte, len(files))
	for i, file := range files {
		var err error
		if rewritten[i], err = file.Rewrite(u.inline[file]); err != nil {
			return err
		}
		if now, err := os.ReadFile(file.Path); err != nil || !bytes.Equal(now, file.Saved) {
			return games.Place{File: file.Path}.Mistakef("the file changed during the run, so it was not updated")
		}
	}
	for _, name := range u.stale {
		if err := writeExpected(name, u.claims[name].content); err != nil {
			return err
		}
	}
	for i, file := range files {
		if !bytes.Equal(rewritten[i], file.Saved) {
			if err := safefile.Write(file.Path, rewritten[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

func writeExpected(name string, content reports.Content) error {
	head, err := readHead(content, 400)
	if err != nil {
		return err
	}
	return safefile.Fill(name, func(w io.Writer) error {
		if !textfile.Detect([]byte(head)).Bare() {
			io.WriteString(w, "\ufeff") // or the text's own first bytes would be read as an encoding
		}
		return copyContent(w, content)
	})
}
