// Package portable is the back end for systems that cannot hold a program's reads for us: macOS, and Linux where no
// seccomp listener is to be had. It needs only a pty, process groups, resource limits and an exec for each run.
//
// A sandbox here is the channels of package channels and a [Launcher]. The one of group.go gives no isolation. On Linux
// a box of package isolation serves instead, and keeps what isolation the machine has.
//
// It learns that a program waits for input by looking at the terminal again and again. Where the terminal does not
// tell, package process goes by the preloaded runtime, or else by silence.
package portable
