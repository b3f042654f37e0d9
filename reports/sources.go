package reports

import (
	"crypto/sha256"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"playmark/reports/internal/colour"
)

// maxSourceShown keeps one huge file from slowing the page for the whole class.
const maxSourceShown = 200 << 10

// Colours holds source files as the review page shows them, by a digest of each.
// Colouring is most of the cost of a page, so they are worth keeping.
type Colours map[string]string

func colourKey(name, text string) string {
	sum := sha256.Sum256([]byte(name + "\x00" + text))
	return fmt.Sprintf("%x", sum[:12])
}

// ColourSources fills in r.Colours, taking from known what it can. Without it, pages show plain source.
func (r *Results) ColourSources(known Colours) {
	r.Colours = Colours{}
	var mu sync.Mutex
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))

	for _, s := range r.Submissions {
		for name, text := range s.Sources {
			workers.Go(func() error {
				key := colourKey(name, text)
				marked, isKnown := known[key]
				if !isKnown {
					marked = colour.Mark(name, shownSource(text))
				}
				mu.Lock()
				defer mu.Unlock()
				r.Colours[key] = marked
				return nil
			})
		}
	}
	workers.Wait()
}

func (r *Results) shownSources(s *Submission) map[string]string {
	shown := map[string]string{}
	for name, text := range s.Sources {
		marked, isColoured := r.Colours[colourKey(name, text)]
		if !isColoured {
			marked = shownSource(text)
		}
		shown[name] = marked
	}
	return shown
}

func shownSource(text string) string {
	if len(text) > maxSourceShown {
		text = text[:maxSourceShown] + "\n«the rest is left out»"
	}
	return Safe(text)
}
