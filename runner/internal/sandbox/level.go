// Package sandbox confines a compiler or a student's program, without root or a container engine.
//
// A [Box] is a helper process, which is playmark itself started under another name. It sets up the
// isolation once, and then starts one command after another inside it. The commands' reads of standard
// input and their new processes wait for the box's owner to decide, through seccomp notification.
package sandbox

// A Level is the kind of isolation in force.
type Level string

// The levels, strongest first. All have the seccomp filter and, under root, a user of their own.
const (
	Namespaces Level = "namespaces"
	Landlock   Level = "landlock"
	None       Level = "none"
)

// SystemPaths are what every command may read: programs, libraries and headers, but no user's files.
var SystemPaths = []string{
	"/bin", "/sbin", "/lib", "/lib32", "/lib64",
	"/usr/bin", "/usr/sbin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/include", "/usr/share",
	"/usr/local/bin", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec", "/usr/local/include",
	"/etc/alternatives", "/etc/ld.so.cache", "/etc/java*",
}
