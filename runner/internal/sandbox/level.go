// Package sandbox keeps the former name of [process.Level].
package sandbox

import "playmark/runner/internal/process"

// Level is the former name of [process.Level].
type Level = process.Level
