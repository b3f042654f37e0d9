package store

import (
	"fmt"
	"path"
	"strings"
)

const (
	// SuiteFile is the name of the suite's copy.
	SuiteFile = "suite.yaml"

	// maxStemBytes leaves room for an extension in the 255 bytes that file systems allow.
	maxStemBytes = 200
	// unsafeInNames holds what some file system refuses, and the sign with which we escape it.
	unsafeInNames = `%/\:*?"<>|` + "\x7f"
)

// FeedbackText returns the name of a student's feedback as plain text.
func FeedbackText(id string) string { return path.Join(feedbackDir, fileStem(id)+".txt") }

// FeedbackPage returns the name of a student's feedback as a page.
func FeedbackPage(id string) string { return path.Join(feedbackDir, fileStem(id)+".html") }

// MarkersPage returns the name of one marker's review page.
func MarkersPage(marker string) string { return path.Join(markersDir, fileStem(marker)+".html") }

// StudentsFolder returns a folder's name for a student's files.
func StudentsFolder(id string) string { return fileStem(id) }

// fileStem returns an id as the stem of a file name. Different ids get different stems.
func fileStem(id string) string {
	var stem strings.Builder
	for i, r := range id {
		hidesFile := i == 0 && r == '.'
		if r < ' ' || strings.ContainsRune(unsafeInNames, r) || hidesFile {
			fmt.Fprintf(&stem, "%%%02X", r)
		} else {
			stem.WriteRune(r)
		}
	}
	if stem.Len() > maxStemBytes {
		return fmt.Sprintf("%.40s-%.16s", stem.String(), Digest(id))
	}
	return stem.String()
}
