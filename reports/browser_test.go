package reports_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"playmark/games"
	"playmark/reports"
)

const markup = `</script><img src=x onerror="document.title='taken'">`

// largeClass has 3,000 students, of whom s7, s1007 and s2007 have lost marks.
func largeClass() *reports.Results {
	source := "int main(void) {\n" + markup + strings.Repeat("\n    step();", 80)
	stopsEarly := costing(6*games.OneMark, "", games.Finding{
		Code: "walk/stops-early", Message: markup, Shown: markup,
		Source: &games.Place{File: "a.c", Line: 2},
		Grid:   &games.Grid{Rows: [][]string{{"A", "."}}, Marked: [][2]int{{0, 1}}},
	})

	class := classOf()
	for i := range 3000 {
		var findings []reports.Finding
		if i%1000 == 7 {
			findings = append(findings, stopsEarly)
		}
		s := graded(fmt.Sprint("s", i), markup, findings...)
		s.Sources = map[string]string{"a.c": source}
		class.Submissions = append(class.Submissions, s)
	}
	return class
}

// A tab is the review page, open in a browser.
type tab struct {
	*rod.Page
	t *testing.T
}

func startChromium(t *testing.T) *rod.Browser {
	if testing.Short() {
		t.Skip("a browser is slow to start")
	}
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}

	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)

	process := launcher.New().Bin(chromium).Leakless(false).NoSandbox(os.Geteuid() == 0)
	process.Set("disable-gpu").Set("disable-quic").Set("disable-component-update")
	browser := rod.New().Context(ctx).ControlURL(process.MustLaunch()).MustConnect()
	t.Cleanup(func() {
		browser.Close()
		process.Cleanup()
	})
	return browser
}

func openReviewPage(t *testing.T, browser *rod.Browser, class *reports.Results) tab {
	path := filepath.Join(t.TempDir(), "index.html")
	must(t, os.WriteFile(path, []byte(written(t, (*reports.Results).WritePage, class)), 0o666))
	return tab{Page: browser.MustPage("file://" + path).MustWaitLoad(), t: t}
}

func (page tab) expect(script, want string) {
	page.t.Helper()
	got := page.MustEval("() => String(" + script + ")").Str()
	if got != want {
		page.t.Errorf("%s is %q, want %q", script, got, want)
	}
}

func (page tab) press(keys ...input.Key) {
	page.Keyboard.MustType(keys...)
}

// TestReviewPage follows a marker through one sitting, so each step starts where the last one ended.
func TestReviewPage(t *testing.T) {
	browser := startChromium(t)
	page := openReviewPage(t, browser, largeClass())

	sortAndFilter(page)
	markByKeyboard(page)
	reloadAndSave(page)
	switchColourScheme(page)
}

func sortAndFilter(page tab) {
	page.expect(`$("rows").children.length + " " + $("shown").textContent`, "200 3000 of 3000")

	page.MustElementR("th button", "score").MustClick()
	page.expect(`$("rows").firstChild.cells[3].textContent`, "2")

	page.MustElement("#common a").MustClick()
	page.expect(`$("shown").textContent`, "3 of 3000")

	page.MustElement("#search").MustInput("007")
	page.expect(`$("shown").textContent`, "2 of 3000")
}

func markByKeyboard(page tab) {
	// The first student gets 1.5, and the second more than there is to give.
	page.press(input.Enter, '1', ',', '5', input.Enter, '9', input.Enter)
	page.expect(`current.id + " " + document.activeElement.ariaInvalid`, "s2007 true")

	page.press(input.Backspace, '1', input.Tab, '=', '1')
	page.expect(`$("total").textContent`, "3 of 10")
	page.expect(`$("source").querySelector(".blamed").textContent`, markup)
	page.expect(`document.querySelectorAll(".marked").length + " " + document.images.length`, "1 0")
}

func reloadAndSave(page tab) {
	page.MustReload().MustWaitLoad()
	page.expect(`document.activeElement.value`, "1")

	downloads := page.t.TempDir()
	finished := page.Browser().WaitDownload(downloads)
	page.MustElement("#save").MustEval("() => this.click()")
	saved, err := os.ReadFile(filepath.Join(downloads, finished().GUID))
	must(page.t, err)

	want := "\ufeffid,criterion,marks,comment,marker,sha256\r\n" +
		"s1007,style,1.5,,,sha-s1007\r\n" +
		"s2007,style,1,'=1,,sha-s2007\r\n"
	if string(saved) != want {
		page.t.Errorf("saved %q, want %q", saved, want)
	}
}

func switchColourScheme(page tab) {
	for scheme, background := range map[string]string{"light": "rgb(255, 255, 255)", "dark": "rgb(21, 24, 29)"} {
		preference := &proto.EmulationMediaFeature{Name: "prefers-color-scheme", Value: scheme}
		must(page.t, proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{preference}}.Call(page))
		page.expect(`getComputedStyle(document.body).backgroundColor`, background)
	}
}
