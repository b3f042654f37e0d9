package reports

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
)

const markup = `</script><img src=x onerror="document.title='taken'">`

func invented(n int) *Results {
	r := &Results{Title: "Walk", Rubric: []Criterion{{ID: "walk", Title: "Walk", MaxScore: 3200}, {ID: "style", Title: "Style", MaxScore: 800, Manual: true}}}
	for i := range n {
		s := &Submission{
			ID: fmt.Sprint("s", i), Name: markup, SHA256: "abc", Status: Graded, Score: new(games.Marks(3200)), Criteria: []Criterion{r.Rubric[0], r.Rubric[1]},
			Sources: map[string]string{"a.c": "int main(void) {\n" + markup + strings.Repeat("\n    step();", 80)},
		}
		s.Criteria[0].Score, s.Criteria[1].Pending, s.Criteria[1].PendingMarks = 3200, true, 800
		if i%1000 == 7 {
			s.Criteria[0].Score = 2600
			s.Findings = []Finding{{Deduction: 600, Finding: games.Finding{
				Code: "walk/stops-early", Message: markup, Shown: markup, Source: &games.Place{File: "a.c", Line: 2},
				Grid: &games.Grid{Rows: [][]string{{"A", "."}}, Marked: [][2]int{{0, 1}}},
			}}}
		}
		r.Submissions = append(r.Submissions, s)
	}
	return r
}

func openInChromium(t *testing.T, r *Results) *rod.Page {
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	var html strings.Builder
	path := filepath.Join(t.TempDir(), "index.html")
	if err := r.WritePage(&html); err != nil || os.WriteFile(path, []byte(html.String()), 0o666) != nil {
		t.Fatal("cannot write the page: ", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	start := launcher.New().Bin(chromium).Leakless(false).NoSandbox(os.Geteuid() == 0).Set("disable-gpu").Set("disable-quic").Set("disable-component-update")
	browser := rod.New().Context(ctx).ControlURL(start.MustLaunch()).MustConnect()
	t.Cleanup(func() { browser.Close(); start.Cleanup() })
	return browser.MustPage("file://" + path).MustWaitLoad()
}

func TestReviewPage(t *testing.T) {
	page := openInChromium(t, invented(3000))
	expect := func(script, want string) {
		t.Helper()
		if got := page.MustEval("() => String(" + script + ")").Str(); got != want {
			t.Errorf("%s is %q, want %q", script, got, want)
		}
	}
	press := func(keys ...input.Key) { page.Keyboard.MustType(keys...) }
	expect(`$("rows").children.length + " " + $("shown").textContent`, "200 3000 of 3000")
	page.MustElementR("th button", "score").MustClick()
	expect(`$("rows").firstChild.cells[3].textContent`, "26")
	page.MustElement("#common a").MustClick()
	expect(`$("shown").textContent`, "3 of 3000")
	page.MustElement("#search").MustInput("007")
	expect(`$("shown").textContent`, "2 of 3000")

	press(input.Enter, '7', ',', '5', input.Enter, '9', input.Enter)
	expect(`current.id + " " + document.activeElement.ariaInvalid`, "s2007 true")
	press(input.Backspace, '6', input.Tab, '=', '1')
	expect(`$("total").textContent`, "32 of 40")
	expect(`$("source").querySelector(".blamed").textContent`, markup)
	expect(`document.querySelectorAll(".marked").length + " " + document.images.length`, "1 0")

	page.MustReload().MustWaitLoad()
	expect(`document.activeElement.value`, "6")
	downloads := t.TempDir()
	finished := page.Browser().WaitDownload(downloads)
	page.MustElement("#save").MustEval("() => this.click()")
	saved, err := os.ReadFile(filepath.Join(downloads, finished().GUID))
	if want := "\ufeffid,criterion,marks,comment,marker,sha256\r\ns1007,style,7.5,,,abc\r\ns2007,style,6,'=1,,abc\r\n"; err != nil || string(saved) != want {
		t.Errorf("saved %q, %v", saved, err)
	}

	for scheme, background := range map[string]string{"light": "rgb(255, 255, 255)", "dark": "rgb(21, 24, 29)"} {
		proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}.Call(page)
		expect(`getComputedStyle(document.body).backgroundColor`, background)
	}
}
