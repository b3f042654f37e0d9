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
	mutex sync.Mutex
	// makers holds, for each folder that was asked for, the function that makes it once and says whether that worked.
	makers map[string]func() bool
}

// ready says whether a folder can be used. Precompiling costs about two builds, so it waits for the second request.
func (h *precompiledHeaders) ready(folder string, precompile func() error) bool {
	h.mutex.Lock()
	maker, askedBefore := h.makers[folder]
	if !askedBefore {
		if h.makers == nil {
			h.makers = map[string]func() bool{}
		}
		h.makers[folder] = sync.OnceValue(func() bool { return precompile() == nil })
	}
	h.mutex.Unlock()

	return askedBefore && maker()
}

var firstInclude = games.LazyPattern(
	`\A\s*#\s*include\s*<(iostream|bits/stdc\+\+\.h|fstream|iomanip|string|vector|algorithm|random)>`)

// precompiledHeaderFolder returns the subfolder of the shared folder that holds the source's first header, precompiled
// for this recipe. It returns "" if there is none.
func (r recipe) precompiledHeaderFolder(source string) string {
	match := firstInclude().FindStringSubmatch(WithoutComments(source))
	if match == nil || !r.compiler().isGCC {
		return ""
	}
	header := match[1]
	folder := fmt.Sprintf("precompiled-%s-%d", filepath.Base(header), r.variant)

	toolchain := r.toolchain
	flags := r.codeFlags()
	precompile := func() error { return toolchain.precompile(folder, header, flags) }
	if !toolchain.headers.ready(folder, precompile) {
		return ""
	}
	return folder
}

func (t *Toolchain) precompile(folder, header string, flags []string) error {
	// A second #include of the header finds this file, which leads on to the real one.
	name := filepath.Join(folder, header)
	if err := t.shared.write(name, []byte("#include_next <"+header+">\n")); err != nil {
		return err
	}

	args := slices.Concat(flags, []string{"-w", "-x", "c++-header", name, "-o", name + ".gch"})
	if err := t.shared.compile(t.CXX, args...); err != nil {
		return err
	}
	return t.shared.makeReadable()
}
