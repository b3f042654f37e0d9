package store

import (
	"crypto/rand"

	"playmark/runner/internal/store/format1"
)

// A Team is who marks a folder's class in its pages.
type Team struct {
	// Folder tells this folder from an older one at the same path, whose marks a browser may still hold.
	Folder  string
	Markers []string
	// Shares gives each student's marker.
	Shares map[string]string
}

// Team returns the saved team, or else one without markers for a folder that no browser knows.
func (f *Folder) Team() (Team, error) {
	saved, err := load[format1.Team](f.saved(teamFile))
	if IsLost(err) {
		return Team{Folder: rand.Text()}, nil
	}
	return Team{Folder: saved.Folder, Markers: saved.Markers, Shares: saved.Shares}, err
}

// SaveTeam replaces the team.
func (f *Folder) SaveTeam(team Team) error {
	return save(f.saved(teamFile), format1.Team{Folder: team.Folder, Markers: team.Markers, Shares: team.Shares})
}
