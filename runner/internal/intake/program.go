package intake

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/runner/internal/toolchain"
)

// Wanted says what kind of program a suite looks for.
type Wanted struct {
	// FileName is the name that the main file must have, if any.
	FileName string
	// Commands holds the suite's own build and start commands. Without them, the program is C or C++.
	Commands string
}

// A Program is what was found in a submission.
type Program struct {
	// Files is empty if Problem says why there is no one program.
	Files   map[string][]byte `json:"files"`
	Main    string            `json:"main"`
	Problem string            `json:"-"`
	// Names gives the student's own name for each file that had to be renamed, without folders.
	Names map[string]string `json:"-"`
	// WrongName is the main file's name if that is not the wanted one.
	WrongName string   `json:"-"`
	Notes     []string `json:"-"`
}

var codeExtensions = []string{".py", ".java", ".js", ".rb", ".go", ".rs", ".sh", ".pl", ".cs", ".kt", ".hs", ".lua", ".php", ".r", ".ts", ".jl", ".ml", ".pas", ".f90", ".tcl", ".awk"}

func isCode(name string) bool {
	return toolchain.IsSource(strings.ToLower(name)) || toolchain.IsHeader(name) || slices.Contains(codeExtensions, strings.ToLower(path.Ext(name)))
}

// mended returns a file's name as its author meant it: without .txt, and with a lower-case extension.
func mended(name string) string {
	if inner, ok := cutSuffixFold(name, ".txt"); ok && isCode(inner) {
		name = inner
	}
	if extension := path.Ext(name); isCode(name) && !toolchain.IsHeader(name) && extension != ".R" {
		name = strings.TrimSuffix(name, extension) + strings.ToLower(extension)
	}
	return name
}

// mainName returns the name of the main file, from the suite or else from its commands.
func (w Wanted) mainName() string {
	for word := range strings.FieldsSeq(w.Commands) {
		if word = strings.Trim(word, `"';`); w.FileName == "" && isCode(word) && !strings.ContainsAny(word, "*$") && !path.IsAbs(word) {
			return path.Base(word)
		}
	}
	return w.FileName
}

func (w Wanted) isCandidate(name string) bool {
	switch name = mended(name); {
	case w.Commands == "":
		return toolchain.IsSource(name)
	case w.mainName() != "":
		return path.Ext(name) == path.Ext(w.mainName())
	}
	return isCode(name) && !toolchain.IsHeader(name)
}

// Load reads the submission and finds its program. An error is the machine's; what is wrong with the submission is a Problem.
func (s *Submission) Load(want Wanted) (Program, error) {
	var u unpacker
	if err := u.add(s.entries, "", 0); err != nil {
		return Program{Problem: err.Error() + "."}, nil
	}
	files, notes := map[string][]byte{}, u.notes
	var others []string
	total := 0
	for _, e := range u.files {
		isText := want.isCandidate(e.path) || toolchain.IsHeader(mended(e.path))
		if !isText && (want.Commands == "" || e.size > maxSourceBytes) {
			others = append(others, e.path)
			continue
		}
		if e.size > maxSourceBytes {
			notes = append(notes, fmt.Sprintf("%.100q is larger than the limit of 1 MiB for a source file.", e.path))
			continue
		}
		data, err := e.read(maxSourceBytes)
		if total += len(data); err != nil && !e.packed {
			return Program{}, fmt.Errorf("cannot read %s: %w", e.path, textfile.Cause(err))
		} else if err != nil || total > maxBytes {
			return Program{Problem: fmt.Sprintf("%.100q cannot be read: %v.", e.path, cmp.Or(err, tooLarge(maxBytes)))}, nil
		}
		if flaw := sourceFlaw(data); isText && flaw != "" && (len(data) > 0 || !toolchain.IsHeader(e.path)) {
			notes = append(notes, fmt.Sprintf("%.100q is %s.", e.path, flaw))
		} else {
			files[e.path] = data
		}
	}
	p := want.Choose(files)
	if p.Problem != "" {
		p.Problem = strings.Join(slices.Concat([]string{p.Problem}, notes[:min(len(notes), 5)], listOthers(others)), " ")
	} else if p.Notes = append(notes[:min(len(notes), 20)], p.Notes...); s.namedByID {
		p.WrongName = ""
	}
	return p, nil
}

func sourceFlaw(data []byte) string {
	text, _, err := textfile.Decode(data)
	switch {
	case errors.Is(err, textfile.ErrBinary) && !bytes.Contains(data[:min(len(data), 2000)], []byte("#include")):
		return "a binary file, not source code"
	case err == nil && len(bytes.TrimSpace(text)) == 0:
		return "empty"
	}
	return ""
}

func listOthers(names []string) []string {
	if len(names) == 0 {
		return nil
	}
	return []string{"It holds " + quoteAll(names) + "."}
}

func quoteAll(names []string) string {
	var quoted []string
	for _, name := range names[:min(len(names), 5)] {
		quoted = append(quoted, fmt.Sprintf("%.100q", name))
	}
	if len(names) > 5 {
		quoted = append(quoted, fmt.Sprintf("%d more", len(names)-5))
	}
	return strings.Join(quoted, ", ")
}

var (
	definesMain  = games.LazyPattern(`\bmain\s*\([^;{]*\)[^;{]*\{`)
	looksLikeCXX = games.LazyPattern(`#\s*include\s*<[a-z_/+]+>|using\s+namespace`)
	copySuffix   = games.LazyPattern(`(?i)[ _-]*(\(\d+\)|copy|\d+)$`)
)

func hasMain(source []byte) bool {
	return definesMain().MatchString(toolchain.WithoutComments(toolchain.Text(source)))
}

var importLine = games.LazyPattern(`(?m)^.*\b(?:import|require)\b.*$`)

// isImported says whether another file uses this one as a module.
func isImported(name string, files map[string][]byte) bool {
	for other, source := range files {
		for _, line := range importLine().FindAll(source, -1) {
			words := strings.FieldsFunc(string(line), func(r rune) bool { return strings.ContainsRune(" \t\r,.;/()'\"", r) })
			if other != name && slices.Contains(words, stem(path.Base(name))) {
				return true
			}
		}
	}
	return false
}

// Choose picks the program out of a set of files.
func (w Wanted) Choose(files map[string][]byte) Program {
	candidates := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return !w.isCandidate(name) })
	if len(candidates) == 0 {
		return Program{Problem: "The submission holds no source file."}
	}
	mains := candidates
	if w.Commands == "" && len(candidates) > 1 {
		mains = slices.DeleteFunc(slices.Clone(candidates), func(name string) bool { return !hasMain(files[name]) })
		if len(mains) == 0 {
			mains = candidates[:1] // so that the compiler says what is missing
		}
	}
	if w.Commands != "" && !slices.ContainsFunc(mains, func(name string) bool { return path.Base(name) == w.mainName() }) {
		if unused := slices.DeleteFunc(slices.Clone(mains), func(name string) bool { return isImported(name, files) }); len(unused) > 0 {
			mains = unused
		}
	}
	chosen := w.likeliest(mains, files)
	if len(chosen) > 1 {
		return Program{Problem: fmt.Sprintf("The submission holds %d programs: %s.", len(chosen), quoteAll(chosen))}
	}
	p := Program{Main: chosen[0]}
	if w.FileName != "" && path.Base(p.Main) != w.FileName {
		p.WrongName = path.Base(p.Main)
	}
	if rivals := slices.DeleteFunc(slices.Clone(mains), func(name string) bool { return name == p.Main }); w.Commands == "" && len(rivals) > 0 {
		files = maps.Clone(files)
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return slices.Contains(rivals, name) })
		p.Notes = []string{fmt.Sprintf("%.100q was marked, and not %s.", p.Main, quoteAll(rivals))}
	}
	w.arrange(&p, files)
	return p
}

// likeliest drops exact copies, and prefers the wanted name unless another file is a version of it.
func (w Wanted) likeliest(mains []string, files map[string][]byte) []string {
	wanted := w.mainName()
	if wanted == "" && w.Commands != "" {
		wanted = "main" + path.Ext(mains[0])
	}
	isWanted := func(name string) bool { return path.Base(name) == wanted }
	var distinct []string
	for _, name := range mains {
		if i := slices.IndexFunc(distinct, func(other string) bool { return bytes.Equal(files[name], files[other]) }); i < 0 {
			distinct = append(distinct, name)
		} else if isWanted(name) && !isWanted(distinct[i]) {
			distinct[i] = name
		}
	}
	versions := slices.DeleteFunc(slices.Clone(distinct), func(name string) bool {
		return !strings.EqualFold(copySuffix().ReplaceAllString(stem(path.Base(name)), ""), copySuffix().ReplaceAllString(stem(wanted), ""))
	})
	if len(versions) == 1 && (isWanted(versions[0]) || w.Commands != "") {
		return versions
	}
	return distinct
}

// arrange drops the folders that all files share, and gives each file a name that its tools understand.
func (w Wanted) arrange(p *Program, files map[string][]byte) {
	root := path.Dir(p.Main)
	for name := range files {
		for w.Commands == "" && root != "." && !strings.HasPrefix(name, root+"/") {
			root = path.Dir(root)
		}
	}
	p.Files, p.Names = map[string][]byte{}, map[string]string{}
	main := p.Main
	for _, name := range slices.Sorted(maps.Keys(files)) {
		relative, inside := strings.CutPrefix(name, root+"/")
		if !inside && root != "." {
			continue
		}
		if path.Ext(relative) == ".C" && looksLikeCXX().Match(files[name]) {
			relative = strings.TrimSuffix(relative, ".C") + ".cpp"
		}
		if relative = mended(relative); name == main && w.Commands != "" {
			relative = cmp.Or(w.mainName(), relative)
		}
		if name == main {
			p.Main = relative
		} else if _, taken := p.Files[relative]; taken {
			continue
		}
		if p.Files[relative] = files[name]; path.Base(relative) != path.Base(name) {
			p.Names[path.Base(relative)] = path.Base(name)
		}
	}
}
