package games

import (
	"encoding/json"
	"testing"
)

func TestMarksAreReadExactly(t *testing.T) {
	for text, want := range map[string]Marks{
		"7": 700, "7.": 700, "0.1": 10, "0.29": 29, "0.05": 5, ".0": 0, "-.25": -25, "+2.500": 250, "010": 1000,
	} {
		got, err := ParseMarks(text)
		if got != want || err != nil {
			t.Errorf("%s: got %d, %v", text, got, err)
		}
	}
}

func TestWhatIsNoMark(t *testing.T) {
	for _, text := range []string{
		"", ".", "-", "1.234", "1.001", "1e2", "1.-2", ".-2", ".-0", "1.2.3", "1,5", " 1", "NaN", "99999999999",
	} {
		got, err := ParseMarks(text)
		if err == nil {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}

func TestAShareIsRoundedToTheNearestHundredth(t *testing.T) {
	for _, c := range []struct{ marks, part, whole, want Marks }{
		{100, 1, 3, 33},
		{100, 2, 3, 67},
		{5, 1, 2, 3},
		{-5, 1, 2, -3},
		{700, 9, 9, 700},
		{700, 0, 0, 0},
	} {
		if got := c.marks.Share(c.part, c.whole); got != c.want {
			t.Errorf("%d/%d of %v: got %v, want %v", c.part, c.whole, c.marks, got, c.want)
		}
	}
}

func TestMarksAreWrittenAsShortDecimals(t *testing.T) {
	got, err := json.Marshal([]Marks{0, 700, 250, 29, -5})
	if string(got) != "[0,7,2.5,0.29,-0.05]" || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestEveryMarkSurvivesJSON(t *testing.T) {
	for want := -10 * OneMark; want <= 100*OneMark; want++ {
		data, _ := json.Marshal(want)
		var got Marks
		if err := json.Unmarshal(data, &got); err != nil || got != want {
			t.Fatalf("%d came back from %s as %d, %v", want, data, got, err)
		}
	}
}
