package grading

import (
	"slices"
	"strings"

	"playmark/runner/internal/safefile"
	"playmark/runner/internal/store"
)

// Each record lists the versions that it came after. So late work and repairs outlive a command that is run again.

// versionOf tells a submission from the student's others, and from itself under another repair.
func versionOf(record store.Record) string {
	if record.Repair == nil {
		return record.SHA256
	}
	return record.SHA256 + "+" + programDigest(repairedProgram(record.Repair))
}

// superseded returns the versions that a folder's record came after.
func superseded(folder *store.Folder, record store.Record) []string {
	if record.From == "" {
		// A record of format 1 has no history of its own.
		others := slices.DeleteFunc(folder.Replaced(record.ID), func(sum string) bool { return sum == record.SHA256 })
		return union(record.Supersedes, others)
	}
	return record.Supersedes
}

// cameAfter says whether a record is of later work than the submission with that checksum.
func cameAfter(folder *store.Folder, record store.Record, checksum string) bool {
	isOfIt := func(version string) bool { return strings.HasPrefix(version, checksum) }
	return checksum != "" && record.SHA256 != checksum && slices.ContainsFunc(superseded(folder, record), isOfIt)
}

// succeeding returns next with the history that it has once it takes the place of old.
func succeeding(folder *store.Folder, old, next store.Record) store.Record {
	if old.ID == "" {
		return next
	}
	earlier := union(next.Supersedes, superseded(folder, old), []string{versionOf(old)})
	next.Supersedes = slices.DeleteFunc(earlier, func(version string) bool {
		return version == versionOf(next) || version == ""
	})
	return next
}

// placeOf identifies where a class is read from. Work that changes there is always followed, even back.
func placeOf(paths []string) string {
	var canonical []string
	for _, path := range paths {
		canonical = append(canonical, safefile.Canonical(path))
	}
	return store.Digest(union(canonical)...)
}

// wouldGoBack says whether an offered submission must not replace a record.
func (s *session) wouldGoBack(old store.Record, checksum string) bool {
	isAskedFor := slices.Contains(s.options.Revert, old.ID) || old.From == s.place
	return hasResult(old) && !isAskedFor && cameAfter(s.folder, old, checksum)
}

// isOutrun says whether a record from another folder is older than the target's own.
func isOutrun(offered store.Record, target *store.Folder, own store.Record) bool {
	dropsRepair := own.SHA256 == offered.SHA256 && own.Repair != nil && offered.Repair == nil
	return dropsRepair || slices.Contains(superseded(target, own), versionOf(offered))
}
