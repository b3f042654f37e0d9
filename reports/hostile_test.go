package reports_test

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"

	"playmark/reports"
)

// hostileOutputs returns all that is written of the hostile samples, by the name of a golden file.
func hostileOutputs(t *testing.T) map[string]string {
	class := hostileClass()
	outputs := map[string]string{}
	for ending, write := range replayWriters {
		outputs["replay."+ending] = written(t, write, hostileReplay())
	}
	for ending, write := range classWriters {
		outputs["class."+ending] = written(t, write, class)
	}
	for ending, text := range feedback(t, class, class.Submissions[0]) {
		outputs["feedback."+ending] = text
	}
	return outputs
}

func TestGoldenHostileText(t *testing.T) {
	for name, text := range hostileOutputs(t) {
		// JSON gives other programs the text as it is, which is no sight for an editor.
		if !strings.HasSuffix(name, ".json") && !strings.HasSuffix(name, ".xml") {
			checkGolden(t, "hostile/"+name, text)
		}
	}
}

func TestHostileTextCommandsNoTerminal(t *testing.T) {
	isCommand := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	for name, text := range hostileOutputs(t) {
		if strings.ContainsFunc(text, isCommand) || !utf8.ValidString(text) {
			t.Errorf("%s holds a control character or a stray byte:\n%q", name, text)
		}
	}
}

func TestHostileTextIsNoTAPResult(t *testing.T) {
	var results []string
	for line := range strings.Lines(hostileOutputs(t)["replay.tap"]) {
		if !strings.HasPrefix(line, "# ") && line != "\n" {
			results = append(results, line)
		}
	}

	if len(results) != 3 || !strings.HasPrefix(results[2], "not ok 1 - ") {
		t.Fatalf("want the version, the plan and one failure; got %q", results)
	}
	if strings.Contains(results[2], " # SKIP") {
		t.Errorf("the name is a directive: %q", results[2])
	}
}

func TestHostileTextIsNoFormula(t *testing.T) {
	rows, err := csv.NewReader(strings.NewReader(hostileOutputs(t)["class.csv"])).ReadAll()
	must(t, err)

	want := "'" + reports.SafeLine(hostile)
	if len(rows) != 2 || rows[1][0] != want || rows[1][1] != want {
		t.Errorf("got %q", rows)
	}
}

func TestHostileTextLeavesXMLWellFormed(t *testing.T) {
	outputs := hostileOutputs(t)
	for _, name := range []string{"replay.xml", "class.xml"} {
		var report struct {
			Failures []string `xml:"testsuite>testcase>failure"`
		}
		must(t, xml.Unmarshal([]byte(outputs[name]), &report))

		if len(report.Failures) != 1 || !strings.Contains(report.Failures[0], "</script><img src=x> ]]>") {
			t.Errorf("%s has the failures %q", name, report.Failures)
		}
	}
}

func TestHostileTextSurvivesJSON(t *testing.T) {
	results, err := reports.ReadResults([]byte(hostileOutputs(t)["class.json"]))
	must(t, err)

	if got, want := results.Submissions[0].Name, strings.ToValidUTF8(hostile, "\ufffd"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// activeElements lists the scripts and images of a page, as a browser would find them.
func activeElements(t *testing.T, page string) []string {
	t.Helper()
	document, err := html.Parse(strings.NewReader(page))
	must(t, err)

	var names []string
	for node := range document.Descendants() {
		if node.Type == html.ElementNode && (node.Data == "script" || node.Data == "img") {
			names = append(names, node.Data)
		}
	}
	return names
}

func TestHostileTextIsNoMarkup(t *testing.T) {
	var data struct{ Students []struct{ Evidence string } }
	must(t, json.Unmarshal(pageData(t, hostileClass()), &data))

	outputs := hostileOutputs(t)
	for name, page := range map[string]string{
		"the feedback page":          outputs["feedback.html"],
		"the gradebook's comment":    outputs["feedback.comment.txt"],
		"the Markdown":               outputs["class.md"],
		"the review page's evidence": data.Students[0].Evidence,
	} {
		if found := activeElements(t, page); found != nil {
			t.Errorf("%s has the elements %q", name, found)
		}
	}

	found := activeElements(t, written(t, (*reports.Results).WritePage, hostileClass()))
	if !slices.Equal(found, []string{"script", "script"}) {
		t.Errorf("the review page has the elements %q; want only its data and its script", found)
	}
}
