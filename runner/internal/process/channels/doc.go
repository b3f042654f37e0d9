//go:build !linux && !darwin

// Package channels joins playmark to a run. It is empty on this system.
package channels
