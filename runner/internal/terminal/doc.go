// Package terminal holds a dialogue with a sandboxed program on a pty, and keeps the program within its limits.
package terminal
