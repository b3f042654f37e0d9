package hosts

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"playmark/scenarios"
)

// pretendManager notes each package that it installs. Like Rocky 8, it has no Java 21.
const pretendManager = `#!/bin/sh
for package; do :; done
case $package in
-qq) exit 0 ;;
java-21-*) exit 1 ;;
esac
printf '%s ' "$package" >>installed
`

// runSetup runs a suite's setup.sh on a system that has nothing but a package manager, and says what it installed.
func runSetup(t *testing.T, manager, suite string) (installed string, err error) {
	t.Helper()
	tr, err := exec.LookPath("tr")
	if err != nil {
		t.Skip("needs a POSIX shell and its tools")
	}
	dir := t.TempDir()
	t.Chdir(dir)
	if err := os.Symlink(tr, "tr"); err != nil {
		t.Skip(err)
	}
	write(t, manager, pretendManager)
	write(t, "Makefile", "# not with ghc\nall: ; clang++ a.cpp\n")
	write(t, "judge", "#!/usr/bin/env ruby\n")
	write(t, "suite.yaml", "game: custom\ncases: [{expect: {screen: a}}]\n"+suite)
	file, err := scenarios.Load("suite.yaml", scenarios.Options{})
	if err != nil {
		t.Fatal(err)
	}

	setup := exec.Command("/bin/sh", "-c", setupScript(file))
	setup.Env = []string{"PATH=" + dir}
	err = setup.Run()
	notes, _ := os.ReadFile(filepath.Join(dir, "installed"))
	return strings.TrimSpace(string(notes)), err
}

func TestSetupInstallsWhatTheSuiteNeeds(t *testing.T) {
	const gccByApt, gccByDnf = "gcc g++", "gcc gcc-c++ libasan libubsan"
	tests := []struct{ suite, byApt, byDnf string }{
		{"", "", ""},
		{"command: /usr/bin/python3 a.py", "python3", "python3"},
		{"build: javac A.java\ncommand: java A", "default-jdk-headless", "java-devel"},
		{"compiler: {c: clang}", "clang libclang-rt-dev", "clang compiler-rt"},
		{
			"support_files: Makefile\nbuild: make -s\ncommand: ./a.out",
			"make clang libclang-rt-dev", "make clang compiler-rt",
		},
		{"checker: ./judge", "ruby", "ruby"},
	}
	for _, test := range tests {
		wanted := map[string]string{
			"apt-get":  gccByApt + " " + test.byApt,
			"dnf":      gccByDnf + " " + test.byDnf,
			"microdnf": gccByDnf + " " + test.byDnf,
		}
		for manager, want := range wanted {
			got, err := runSetup(t, manager, test.suite)
			if err != nil || got != strings.TrimSpace(want) {
				t.Errorf("%q under %s: installed %q, %v", test.suite, manager, got, err)
			}
		}
	}
}

func TestSetupFailsWithoutTheSuitesOwnCompiler(t *testing.T) {
	const suite = "compiler: {c: gcc-13}"
	installed, err := runSetup(t, "apt-get", suite)
	if err != nil || !strings.HasSuffix(installed, " gcc-13") {
		t.Errorf("apt installed %q, %v", installed, err)
	}
	if _, err := runSetup(t, "dnf", suite); err == nil {
		t.Error("dnf has no such package, but the setup went through")
	}
}
