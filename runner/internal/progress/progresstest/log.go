// Package progresstest gives tests an observer to ask afterwards.
package progresstest

import (
	"strings"
	"sync"
)

// A Log keeps what it is told.
type Log struct {
	mu   sync.Mutex
	said []string
}

// Progress does nothing.
func (*Log) Progress(done, total int) {}

// Say keeps the message.
func (l *Log) Say(message string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.said = append(l.said, message)
}

// String returns the messages, one to a line.
func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Join(l.said, "\n")
}
