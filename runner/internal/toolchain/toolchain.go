// Package toolchain builds C and C++ programs, and reads their structure from what the compiler leaves.
package toolchain

import (
	"cmp"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"playmark/games"
)

//go:embed support
var support embed.FS

// Runtime is the name, in the shared folder, of the library that is preloaded into programs.
const Runtime = "runtime.so"

// A Compiler is one that is installed.
type Compiler struct {
	Name, Path string
	// Version is the first line of its --version.
	Version string
	major   int
	isGCC   bool
}

// A Toolchain builds programs. It is safe for concurrent use.
type Toolchain struct {
	// CXX has no Path if there is no C++ compiler.
	C, CXX Compiler
	// Flags are the suite's own.
	Flags []string
	// KeepCalls names library functions whose calls must not be rewritten into others.
	KeepCalls []string

	shared  string
	linker  []string
	habits  func() error
	headers precompiledHeaders
}

// Find looks the compilers up. Its helper files go into shared, which sandboxes can read.
func Find(c, cxx string, flags []string, shared string) (*Toolchain, error) {
	t := &Toolchain{Flags: flags, shared: shared}
	var err error
	if t.C, err = findCompiler(cmp.Or(c, "gcc")); err != nil {
		return nil, err
	}
	if t.CXX, err = findCompiler(cmp.Or(cxx, "g++")); err != nil && cxx != "" {
		return nil, err
	}
	if gold, _ := exec.LookPath("ld.gold"); gold != "" && filepath.Dir(gold) == filepath.Dir(t.C.Path) {
		t.linker = []string{"-fuse-ld=gold"} // it links in about half the time
	}
	t.habits = sync.OnceValue(t.buildHabits)
	return t, nil
}

var versionNumber = games.LazyPattern(`\s(\d+)\.\d+\.\d+`)

func findCompiler(name string) (Compiler, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return Compiler{Name: name}, fmt.Errorf("the compiler %s is not installed, or not on the PATH", name)
	}
	// Through a link such as ccache's, the compiler goes by the name that it is called with.
	if target, err := filepath.EvalSymlinks(path); err == nil && filepath.Base(target) == "ccache" {
		path = "/usr/bin/" + filepath.Base(name)
	}
	path, _ = filepath.Abs(path)
	out, err := trusted("", path, "--version")
	if err != nil {
		return Compiler{Name: name}, err
	}
	c := Compiler{Name: name, Path: path, isGCC: strings.Contains(out, "Free Software Foundation")}
	c.Version, _, _ = strings.Cut(out, "\n")
	if numbers := versionNumber().FindAllStringSubmatch(c.Version, -1); numbers != nil {
		c.major, _ = strconv.Atoi(numbers[len(numbers)-1][1])
	}
	return c, nil
}

func (c Compiler) isGCCSince(major int) bool { return c.isGCC && c.major >= major }

// trusted runs the compiler outside any sandbox, which is only for playmark's own sources.
func trusted(dir, path string, args ...string) (string, error) {
	command := exec.Command(path, args...)
	command.Dir, command.Env = dir, append(os.Environ(), "LC_ALL=C")
	out, err := command.CombinedOutput()
	if err != nil {
		first, _, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
		return "", fmt.Errorf("%s does not work: %s", filepath.Base(path), cmp.Or(first, err.Error()))
	}
	return string(out), nil
}

// Prefixes returns the folders that the compilers need, if they are installed outside the system's own.
func (t *Toolchain) Prefixes() (paths []string) {
	for _, c := range []Compiler{t.C, t.CXX} {
		paths = append(paths, InstalledWith(c.Path)...)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// InstalledWith returns the folders beside a program's bin folder that it may need, never their parent,
// which could be somebody's home.
func InstalledWith(program string) (paths []string) {
	resolved, _ := filepath.EvalSymlinks(program)
	for _, path := range []string{program, resolved} {
		bin := filepath.Dir(path)
		if prefix := filepath.Dir(bin); filepath.Base(bin) == "bin" && !slices.Contains([]string{"/", "/usr", "/usr/local"}, prefix) {
			for _, pattern := range []string{"bin", "lib", "lib64", "libexec", "include", "conf", "*-linux-gnu"} {
				matches, _ := filepath.Glob(filepath.Join(prefix, pattern))
				paths = append(paths, matches...)
			}
		}
	}
	return paths
}

// BuildRuntime makes the preloaded library, and checks that the suite's flags work.
func (t *Toolchain) BuildRuntime() error {
	if err := t.unpack("runtime.c", "runtime.c"); err != nil {
		return err
	}
	args := slices.Concat([]string{"-shared", "-fPIC", "-fno-builtin", "-w", "-pipe", "-std=gnu11", "-Wl,-Bsymbolic-functions,-z,now"}, t.linker)
	if _, err := trusted(t.shared, t.C.Path, append(args, "runtime.c", "-o", Runtime, "-ldl")...); err != nil {
		return err
	}
	return cmp.Or(t.checkFlags(), t.publish())
}

// checkFlags keeps a mistake in the suite from becoming every student's build/failed.
func (t *Toolchain) checkFlags() error {
	if len(t.Flags) == 0 {
		return nil
	}
	const empty = "int main(void) { return 0; }\n"
	err := cmp.Or(os.WriteFile(filepath.Join(t.shared, "empty.c"), []byte(empty), 0o644), os.WriteFile(filepath.Join(t.shared, "empty.cpp"), []byte(empty), 0o644))
	if err != nil {
		return err
	}
	if _, err = trusted(t.shared, t.C.Path, slices.Concat([]string{"empty.c", "-o", "empty"}, t.suiteFlags(false))...); err == nil && t.CXX.Path != "" {
		_, err = trusted(t.shared, t.CXX.Path, slices.Concat([]string{"empty.cpp", "-o", "empty"}, t.suiteFlags(true))...)
	}
	if err != nil {
		return games.Place{}.Mistakef("with the suite's compiler flags, %v", err)
	}
	return nil
}

// suiteFlags leaves out a -std that is for the other language.
func (t *Toolchain) suiteFlags(cxx bool) []string {
	return slices.DeleteFunc(slices.Clone(t.Flags), func(flag string) bool {
		return strings.HasPrefix(flag, "-std=") && strings.Contains(flag, "++") != cxx
	})
}

func (t *Toolchain) unpack(name, as string) error {
	data, err := support.ReadFile("support/" + name)
	if err != nil {
		return err
	}
	return t.writeShared(as, data)
}

func (t *Toolchain) writeShared(name string, data []byte) error {
	path := filepath.Join(t.shared, name)
	return cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644))
}

// publish lets the sandbox's user read the shared folder, whatever the umask.
func (t *Toolchain) publish() error {
	return filepath.WalkDir(t.shared, func(path string, _ os.DirEntry, err error) error {
		if err == nil {
			os.Chmod(path, 0o755) // another worker's temporary file may have gone
		}
		return nil
	})
}
