package toolchain

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// A Compiler is one that was looked for. It has a Path if it is installed.
type Compiler struct {
	Name, Path string
	// Version is the first line of its --version.
	Version string

	isGCC, isClang bool
	majorVersion   int
}

func (c Compiler) isGCCSince(majorVersion int) bool {
	return c.isGCC && c.majorVersion >= majorVersion
}

func (c Compiler) isClangSince(majorVersion int) bool {
	return c.isClang && c.majorVersion >= majorVersion
}

func notInstalled(name string) error {
	return fmt.Errorf("the compiler %s is not installed, or not on the PATH", name)
}

func findCompiler(name string) (Compiler, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return Compiler{Name: name}, notInstalled(name)
	}
	if isLinkToCcache(path) {
		// Through such a link, the compiler goes by the name that it is called with.
		path = "/usr/bin/" + filepath.Base(name)
	}
	path, _ = filepath.Abs(path)

	banner, err := runUnconfined("", path, "--version")
	if err != nil {
		return Compiler{Name: name}, err
	}
	return describeCompiler(name, path, banner), nil
}

func isLinkToCcache(path string) bool {
	target, err := filepath.EvalSymlinks(path)
	return err == nil && filepath.Base(target) == "ccache"
}

var versionNumber = games.LazyPattern(`\s(\d+)\.\d+\.\d+`)

// describeCompiler reads what a compiler prints for --version.
func describeCompiler(name, path, banner string) Compiler {
	compiler := Compiler{
		Name:    name,
		Path:    path,
		Version: firstLine(banner),
		isGCC:   strings.Contains(banner, "Free Software Foundation"),
		isClang: strings.Contains(firstLine(banner), "clang"),
	}

	// The version of the distribution's package may stand before the compiler's own.
	numbers := versionNumber().FindAllStringSubmatch(compiler.Version, -1)
	if len(numbers) > 0 {
		compiler.majorVersion, _ = strconv.Atoi(numbers[len(numbers)-1][1])
	}
	return compiler
}

// runUnconfined runs a compiler outside any sandbox, which is only for playmark's own sources.
func runUnconfined(dir, path string, args ...string) (string, error) {
	command := exec.Command(path, args...)
	command.Dir = dir
	command.Env = append(os.Environ(), "LC_ALL=C")

	output, err := command.CombinedOutput()
	if err != nil {
		complaint := firstLine(strings.TrimSpace(string(output)))
		return "", fmt.Errorf("%s does not work: %s", filepath.Base(path), cmp.Or(complaint, err.Error()))
	}
	return string(output), nil
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

var (
	systemPrefixes   = []string{"/", "/usr", "/usr/local"}
	installedFolders = []string{"bin", "lib", "lib64", "libexec", "include", "conf", "*-linux-gnu"}
)

// InstalledWith returns the folders beside a program's bin folder that it may need, never their parent,
// which could be somebody's home. It returns none for a program of the system's own.
func InstalledWith(program string) []string {
	resolved, _ := filepath.EvalSymlinks(program)
	return slices.Concat(foldersBeside(program), foldersBeside(resolved))
}

func foldersBeside(program string) []string {
	bin := filepath.Dir(program)
	prefix := filepath.Dir(bin)
	if filepath.Base(bin) != "bin" || slices.Contains(systemPrefixes, prefix) {
		return nil
	}

	var folders []string
	for _, pattern := range installedFolders {
		matches, _ := filepath.Glob(filepath.Join(prefix, pattern))
		folders = append(folders, matches...)
	}
	return folders
}
