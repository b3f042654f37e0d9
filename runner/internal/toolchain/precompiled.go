package toolchain

import (
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"playmark/games"
)

// precompiledHeaders speeds C++ up in the one way that cannot change a program's meaning: gcc takes a
// precompiled header in place of a file's first #include, and of nothing else.
type precompiledHeaders struct {
	mu    sync.Mutex
	seen  map[string]int
	built map[string]func() bool
}

var firstInclude = games.LazyPattern(`\A\s*#\s*include\s*<(iostream|bits/stdc\+\+\.h|fstream|iomanip|string|vector|algorithm|random)>`)

// headerFolder returns the shared subfolder with the source's first header precompiled for these flags, or "".
// Precompiling costs about two builds, so it waits for a second source that needs it.
func (t *Toolchain) headerFolder(source string, flags []string) string {
	match := firstInclude().FindStringSubmatch(WithoutComments(source))
	if match == nil || !t.CXX.isGCC {
		return ""
	}
	header, h := match[1], &t.headers
	folder := fmt.Sprintf("precompiled-%s-%t", filepath.Base(header), slices.Contains(flags, sanitizers[0]))
	h.mu.Lock()
	if h.seen == nil {
		h.seen, h.built = map[string]int{}, map[string]func() bool{}
	}
	if h.seen[folder]++; h.seen[folder] == 2 {
		h.built[folder] = sync.OnceValue(func() bool { return t.precompile(folder, header, flags) == nil })
	}
	build := h.built[folder]
	h.mu.Unlock()
	if build == nil || !build() {
		return ""
	}
	return folder
}

func (t *Toolchain) precompile(folder, header string, flags []string) error {
	// A second #include of the header finds this file, which leads on to the real one.
	name := filepath.Join(folder, header)
	if err := t.writeShared(name, []byte("#include_next <"+header+">\n")); err != nil {
		return err
	}
	if _, err := trusted(t.shared, t.CXX.Path, slices.Concat(flags, []string{"-w", "-x", "c++-header", name, "-o", name + ".gch"})...); err != nil {
		return err
	}
	return t.publish()
}
