package reports

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"slices"
	"strings"
)

// pageScripts make up the page's one script, in this order.
var pageScripts = []string{
	"dom.js", "data.js", "drafts.js", "registers.js", "score.js", "download.js", "header.js", "fields.js",
	"table.js", "panels.js", "group.js", "source.js", "evidence.js", "marksheet.js", "navigation.js",
}

// A reviewPage fills in index.html.
type reviewPage struct {
	Title  string
	Data   template.JS
	Script template.JS
	// ScriptHash lets only Script run, should any student's text ever slip through as markup.
	ScriptHash string
}

// WritePage writes the teacher's review page, which needs no other file and no network.
func (r *Results) WritePage(w io.Writer) error {
	class, err := r.pageClass()
	if err != nil {
		return err
	}
	class.Markers = append(class.Markers, r.Team.Markers...)
	class.Identical = r.Identical()
	return class.write(w)
}

// WriteMarkersPage writes a review page that holds nothing of any student outside one marker's share.
func (r *Results) WriteMarkersPage(w io.Writer, marker string) error {
	share := *r
	share.Submissions = slices.DeleteFunc(slices.Clone(r.Submissions), func(s *Submission) bool {
		return r.Team.Shares[s.ID] != marker
	})

	class, err := share.pageClass()
	if err != nil {
		return err
	}
	class.Marker = marker
	return class.write(w)
}

func (class pageClass) write(w io.Writer) error {
	data, err := json.Marshal(class) // which escapes <, > and &
	if err != nil {
		return err
	}

	script := `"use strict";` + "\n"
	for _, name := range pageScripts {
		script += pageFile(name)
	}
	hash := sha256.Sum256([]byte(script))

	return pageTemplates().ExecuteTemplate(w, "index.html", reviewPage{
		Title:      strings.TrimSuffix(class.Title+" · "+class.Marker, " · "),
		Data:       template.JS(data),
		Script:     template.JS(script),
		ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	})
}
