package scenarios

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// A keyTest lists what one key means. From that, it also checks the key's way into the digest and both copies.
type keyTest[V any] struct {
	// key is the key's path, as in documentedKeys.
	key string
	// in is the start of the document, to which each of values and mistakes is added.
	in string
	// get returns what the key has set. For a file that is its content, because a copy may move it.
	get func(*Suite) V
	// values holds at least two examples that differ only in this key, with what get must return.
	values map[string]V
	// mistakes is for checkMistakes.
	mistakes map[string]string
	// removesCases excuses the public copy from meaning the same; public_test.go covers such a key.
	removesCases bool
}

// keyTests is filled by the files keys_*_test.go.
var keyTests = map[string]func(*testing.T){}

func (k keyTest[V]) register() {
	keyTests[k.key] = k.run
}

func TestKeys(t *testing.T) {
	for _, key := range sortedKeys(keyTests) {
		t.Run(key, keyTests[key])
	}
}

func TestEveryDocumentedKeyHasATest(t *testing.T) {
	documented := documentedKeys()
	for _, key := range documented {
		if keyTests[key] == nil {
			t.Errorf("the key %s has no keyTest", key)
		}
	}
	for key := range keyTests {
		if !slices.Contains(documented, key) {
			t.Errorf("the key %s has a test, but is not documented", key)
		}
	}
}

func TestEveryKeyHasItsRole(t *testing.T) {
	checkRoles(t, markingFields, changesFindings, secret, pricesOrShows)
	checkRoles(t, slices.Concat(caseFields, sharedFields, seedFields), changesFindings, secret)

	// Further down a role would have no effect, so that a secret would be shown.
	for _, section := range sections() {
		for _, key := range section.keys {
			if key.role != undecided && section.path != "" {
				t.Errorf("%s%s cannot have a role of its own", section.path, key.name)
			}
		}
	}
}

func checkRoles[T any](t *testing.T, table fields[T], allowed ...role) {
	t.Helper()
	for _, f := range table {
		if !slices.Contains(allowed, f.role) {
			t.Errorf("the key %s needs a role that fits its place; see the type role", f.name)
		}
	}
}

func (k keyTest[V]) run(t *testing.T) {
	if len(k.values) < 2 || len(k.mistakes) == 0 {
		t.Fatal("a key needs two values and a mistake")
	}
	checkMistakes(t, k.in, k.mistakes)

	path := pathBeside(t, fixtures)
	digests := map[string]bool{}
	for example, want := range k.values {
		if !strings.Contains(example, k.name()+":") {
			t.Errorf("the example %q does not use the key", example)
		}
		file := parseAt(t, path, k.in+example)
		k.checkValue(t, "the file", file, want)
		checkCompanions(t, file)
		k.checkPortable(t, file, want)
		k.checkPublic(t, file, want)
		digests[digestOf(t, file)] = true
	}

	wantDigests := len(k.values)
	if k.role() == pricesOrShows {
		wantDigests = 1
	}
	if len(digests) != wantDigests {
		t.Errorf("the values have %d different digests, want %d", len(digests), wantDigests)
	}
}

func (k keyTest[V]) name() string {
	return k.key[strings.LastIndex(k.key, ".")+1:]
}

func (k keyTest[V]) role() role {
	outermost, _, _ := strings.Cut(k.key, ".")
	return roleAtTop(outermost)
}

func (k keyTest[V]) checkValue(t *testing.T, what string, file *File, want V) {
	t.Helper()
	got := k.get(file.Suites[0])
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s gives %#v, want %#v:\n%s", what, got, want, file.text)
	}
}

// checkCompanions fails for a key that reads a file behind the back of the digest.
func checkCompanions(t *testing.T, file *File) {
	t.Helper()
	companions, err := file.Companions()
	must(t, err)
	for path, content := range fixtures {
		got, found := companions[path]
		isNamed := bytes.Contains(file.text, []byte(path))
		if isNamed && (!found || string(got) != content) {
			t.Errorf("%s is not among the companions of\n%s", path, file.text)
		}
	}
}

func (k keyTest[V]) checkPortable(t *testing.T, file *File, want V) {
	t.Helper()
	text, files, err := file.Portable()
	must(t, err)
	k.checkValue(t, "the portable copy", loadCopy(t, text, files), want)
}

func (k keyTest[V]) checkPublic(t *testing.T, file *File, want V) {
	t.Helper()
	text, files, err := file.Public(referenceOutputs(file))
	must(t, err)

	switch {
	case k.role() == secret:
		if bytes.Contains(text, []byte(k.name()+":")) || len(files) > 0 {
			t.Errorf("the public copy gives a secret away, with the files %q:\n%s", sortedKeys(files), text)
		}
	case !k.removesCases:
		k.checkValue(t, "the public copy", loadCopy(t, text, files), want)
	}
}

// loadCopy loads a copy in a new folder, where it has only its own files.
func loadCopy(t *testing.T, text []byte, files map[string][]byte) *File {
	t.Helper()
	for name := range files {
		if strings.HasPrefix(name, "../") || strings.HasPrefix(name, "/") {
			t.Fatalf("the copy's file %s lies outside its folder", name)
		}
	}
	return parseAt(t, pathBeside(t, files), string(text))
}
