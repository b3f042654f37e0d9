package games

import (
	"io"
	"strings"

	"playmark/games/internal/screen"
)

// AsShown returns a screen as the comparison sees it. At every level but [Exact], that is as a terminal shows it:
// without colours, and with backspaces and moves of the cursor carried out. What was cleared off it still counts.
func (c Comparison) AsShown(output Content) Content {
	if c.Level == Exact {
		return output
	}
	type readCloser struct {
		io.Reader
		io.Closer
	}
	return func() (io.ReadCloser, error) {
		isDrawn, err := hasControls(output)
		if err != nil {
			return nil, err
		}
		source, err := output()
		if err != nil || !isDrawn {
			return source, err
		}
		return readCloser{screen.NewReader(source), source}, nil
	}
}

// shownText is [Comparison.AsShown] for a text in memory, which cannot fail to be read.
func (c Comparison) shownText(output string) string {
	if c.Level == Exact || !needsDrawing(output) {
		return output
	}
	shown, _ := io.ReadAll(screen.NewReader(strings.NewReader(output)))
	return string(shown)
}

func needsDrawing(text string) bool {
	needs, _ := screen.HasControls(strings.NewReader(text))
	return needs
}

func hasControls(output Content) (bool, error) {
	source, err := output()
	if err != nil {
		return false, err
	}
	defer source.Close()
	return screen.HasControls(source)
}
