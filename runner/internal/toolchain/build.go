package toolchain

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// A Shell runs the compiler in a sandbox.
type Shell interface {
	// Run runs a command in a working folder that holds only these files.
	Run(files map[string]string, command ...string) (Outcome, error)
	// Products returns what the last command wrote that ends in suffix.
	Products(suffix string) ([][]byte, error)
	// Shared returns where commands see the toolchain's shared folder.
	Shared() string
}

// An Outcome is how a command went.
type Outcome struct {
	OK     bool
	Output string
	// Stopped says which limit it passed, if any.
	Stopped string
}

// A Failure is a program that does not build, through no fault of ours.
type Failure struct {
	Reason string
	Output string
	At     *games.Place
}

func (f *Failure) Error() string { return f.Reason }

// A Build is a program that compiled.
type Build struct {
	Plain []byte
	// Habits lists what it takes from other compilers.
	Habits []string

	recipe recipe
	graphs [][]byte
}

// A recipe is one way to build a program.
type recipe struct {
	toolchain *Toolchain
	files     map[string]string
	cxx       bool
	// assisted is false for the command that a teacher would type.
	assisted bool
	habits   habits
	// cautious leaves out the faster linker and precompiled headers, and merges globals as old compilers did.
	cautious bool
}

// IsSource says whether a file is one that is handed to the compiler.
func IsSource(name string) bool { return path.Ext(name) == ".c" || isCXX(name) }

// IsHeader says whether a file is a C or C++ header.
func IsHeader(name string) bool {
	return slices.Contains([]string{".h", ".hpp", ".hh", ".hxx"}, strings.ToLower(path.Ext(name)))
}

func isCXX(name string) bool {
	return slices.Contains([]string{".cpp", ".cc", ".cxx", ".c++"}, path.Ext(name))
}

// Build compiles a program's files. It returns a [Failure] only if a plain, unassisted build fails too.
func (t *Toolchain) Build(shell Shell, files map[string][]byte, main string) (*Build, error) {
	b, err := t.build(shell, files)
	// The other sources may be leftovers that are no part of the program.
	alone := maps.Clone(files)
	maps.DeleteFunc(alone, func(name string, _ []byte) bool { return name != main && IsSource(name) })
	if _, failed := err.(*Failure); failed && len(alone) < len(files) {
		if b, aloneErr := t.build(shell, alone); aloneErr == nil {
			return b, nil
		}
	}
	return b, err
}

func (t *Toolchain) build(shell Shell, files map[string][]byte) (*Build, error) {
	var outcome Outcome
	recipes, err := t.recipes(files)
	if err != nil {
		return nil, err
	}
	var assisted Outcome
	for i, r := range recipes {
		if outcome.Stopped != "" && r.assisted {
			continue
		}
		var binary []byte
		if binary, outcome, err = r.compile(shell, false); err != nil {
			return nil, err
		} else if outcome.OK {
			b := &Build{Plain: binary, Habits: recipes[0].habits.names, recipe: r}
			b.graphs, err = shell.Products(".ci")
			return b, err
		}
		if i == 0 {
			assisted = outcome
		}
	}
	// The plain build of a Windows program stops at conio.h, which is not what its author has to mend.
	if recipes[0].habits.library && assisted.Stopped == "" {
		outcome = assisted
		outcome.Output = strings.ReplaceAll(outcome.Output, shell.Shared()+"/habits/", "")
	}
	return nil, NewFailure(outcome, files)
}

func (t *Toolchain) recipes(files map[string][]byte) ([]recipe, error) {
	original, texts, repaired := map[string]string{}, map[string]string{}, map[string]string{}
	cxx := slices.ContainsFunc(slices.Collect(maps.Keys(files)), isCXX)
	if cxx && t.CXX.Path == "" {
		return nil, fmt.Errorf("the compiler %s is not installed, or not on the PATH", t.CXX.Name)
	}
	for name, data := range files {
		original[name], texts[name] = string(data), withoutTrailBackslashes(Text(data), false)
	}
	h := findHabits(texts)
	if h.library {
		if err := t.habits(); err != nil {
			return nil, err
		}
	}
	for name := range texts {
		if h.voidMain && cxx {
			texts[name] = asIntMain(texts[name])
		}
		repaired[name] = withoutTrailBackslashes(texts[name], true)
	}
	recipes := []recipe{{toolchain: t, files: texts, cxx: cxx, assisted: true, habits: h}}
	if !maps.Equal(repaired, texts) {
		recipes = append(recipes, recipe{toolchain: t, files: repaired, cxx: cxx, assisted: true, habits: h})
	}
	h.secured = false // the student may have written their own
	return append(recipes,
		recipe{toolchain: t, files: texts, cxx: cxx, assisted: true, habits: h, cautious: true},
		recipe{toolchain: t, files: original, cxx: cxx},
	), nil
}

// sanitizers leaves out the checks of arithmetic, which are no memory errors and which a home-made generator sets off.
var sanitizers = []string{"-fsanitize=address,undefined", "-fno-sanitize=signed-integer-overflow,shift,return,vptr", "-fno-sanitize-recover=all"}

func (r recipe) compiler() Compiler {
	if r.cxx {
		return r.toolchain.CXX
	}
	return r.toolchain.C
}

// CompileFlags returns the flags of an ordinary build, for the record.
func (t *Toolchain) CompileFlags(cxx, sanitized bool) []string {
	return recipe{toolchain: t, cxx: cxx, assisted: true}.flags(sanitized)
}

func (r recipe) flags(sanitized bool) []string {
	var flags []string
	c := r.compiler()
	if r.assisted {
		flags = []string{"-O0", "-g", "-fno-pie"}
		if c.isGCCSince(12) {
			flags = append(flags, "-ftrivial-auto-var-init=pattern")
		}
		if !r.cxx {
			flags = append(flags, "-std=gnu17")
		}
		if !r.cxx && r.cautious { // for a global that a header defines; ASan does not guard such variables
			flags = append(flags, "-fcommon")
		}
		if !r.cxx && c.isGCCSince(14) { // which turned implicit declarations into errors
			flags = append(flags, "-fpermissive")
		}
	}
	if sanitized {
		flags = append(append(flags, sanitizers...), "-g1")
	}
	return append(flags, r.toolchain.suiteFlags(r.cxx)...)
}

// units returns the files to compile, which are not those that another includes.
func (r recipe) units() (units []string) {
	for _, name := range slices.Sorted(maps.Keys(r.files)) {
		included := func(text string) bool {
			return strings.Contains(text, path.Base(name)+`"`) && slices.ContainsFunc(Includes(text), func(i string) bool { return path.Base(i) == path.Base(name) })
		}
		if IsSource(name) && !slices.ContainsFunc(slices.Collect(maps.Values(r.files)), included) {
			units = append(units, "./"+name) // so that no name is taken for a flag
		}
	}
	return units
}

var localInclude = games.LazyPattern(`(?m)^\s*#\s*include\s*"([^"]+)"`)

// Includes returns the names in a source's #include "..." lines.
func Includes(text string) (names []string) {
	for _, match := range localInclude().FindAllStringSubmatch(WithoutComments(text), -1) {
		names = append(names, match[1])
	}
	return names
}

// preprocessing returns the flags that decide which headers the source gets.
func (r recipe) preprocessing(shared string) (flags []string) {
	for _, name := range slices.Sorted(maps.Keys(r.files)) {
		if flag := "-iquote./" + path.Dir(name); IsHeader(name) && !slices.Contains(flags, flag) {
			flags = append(flags, flag)
		}
	}
	if r.habits.library {
		flags = append(flags, "-idirafter", shared+"/habits")
	}
	if r.habits.secured {
		flags = append(flags, "-include", "playmark-secure.h")
	}
	return flags
}

const binaryName = "playmark-program"

func (r recipe) command(shared string, sanitized bool) []string {
	t, units, flags := r.toolchain, r.units(), r.flags(sanitized)
	command := slices.Concat([]string{r.compiler().Path, "-fmax-errors=10"}, r.preprocessing(shared), units, flags, []string{"-o", binaryName, "-lm"})
	if !r.assisted {
		return command
	}
	command = append(command, "-no-pie", "-Wl,-z,now")
	if !r.cautious {
		command = append(append(command, t.linker...), "-fno-use-linker-plugin")
		if r.cxx && len(units) > 0 && !r.habits.secured {
			if folder := t.headerFolder(r.files[path.Clean(units[0])], flags); folder != "" {
				command = append(command, "-isystem", shared+"/"+folder)
			}
		}
	}
	if r.habits.library {
		command = append(command, shared+"/habits.o")
	}
	if r.habits.voidMain && r.cxx {
		command = append(command, "-fpermissive") // for a bare return in main
	}
	if !sanitized && r.compiler().isGCCSince(10) {
		command = append(command, "-fcallgraph-info")
		for _, name := range t.KeepCalls {
			command = append(command, "-fno-builtin-"+name)
		}
	}
	return command
}

func (r recipe) compile(shell Shell, sanitized bool) ([]byte, Outcome, error) {
	outcome, err := shell.Run(r.files, r.command(shell.Shared(), sanitized)...)
	if err != nil || !outcome.OK {
		return nil, outcome, err
	}
	products, err := shell.Products(binaryName)
	if err != nil || len(products) == 0 {
		return nil, Outcome{Output: outcome.Output}, err
	}
	return products[0], outcome, nil
}

// Sanitized builds the program again under the sanitizers. It returns nil if that does not work.
func (b *Build) Sanitized(shell Shell) ([]byte, error) {
	binary, outcome, err := b.recipe.compile(shell, true)
	if r := b.recipe; err == nil && !outcome.OK && !r.cautious {
		r.cautious = true
		binary, _, err = r.compile(shell, true)
	}
	return binary, err
}

var (
	firstError    = games.LazyPattern(`(?m)^([^:\n]+):(\d+):(?:\d+:)? (?:fatal )?error: (.*)`)
	linkError     = games.LazyPattern("(?:undefined reference to|multiple definition of) [`'][^']*'")
	temporaryFile = games.LazyPattern(`\S*\bcc\w{6}\.\w+`)
	linkerPath    = games.LazyPattern(`(?m)(^|\s)(/\S+/|\./)([^\s:/]+:)`)
)

// NewFailure words a failed build, without the paths that differ from run to run.
func NewFailure(outcome Outcome, files map[string][]byte) *Failure {
	output := temporaryFile().ReplaceAllString(outcome.Output, "program.o")
	f := &Failure{Reason: "The build failed.", Output: linkerPath().ReplaceAllString(output, "$1$3")}
	if outcome.Stopped != "" {
		f.Reason, f.Output = "The compiler "+outcome.Stopped+".", ""
	} else if match := firstError().FindStringSubmatch(f.Output); match != nil {
		line, _ := strconv.Atoi(match[2])
		if f.Reason = fmt.Sprintf("It does not compile: %.200s.", match[3]); files[path.Clean(match[1])] != nil {
			f.At = &games.Place{File: path.Clean(match[1]), Line: line}
		}
	} else if match := linkError().FindString(f.Output); match != "" {
		f.Reason = fmt.Sprintf("It does not link: %.200s.", match)
	}
	return f
}
