//go:build !linux

package large

// Make returns a zeroed slice. T must hold no pointer.
func Make[T any](length int) []T { return make([]T, length) }
