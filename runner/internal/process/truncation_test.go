package process

import (
	"testing"

	"playmark/games"
	"playmark/runner/internal/process/backend"
)

const truncator = `#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>
int main(void) {
	for (int mode = O_RDONLY; mode <= O_ACCMODE; mode++)
		printf("%d", open("own.txt", mode | O_TRUNC) >= 0);
	printf(" %d", truncate("own.txt", 0) == 0);
}`

// Landlock before ABI 3 checks only the right to write.
// The program's own file shows what the filter does about that, on any kernel.
func TestUnderLandlockOnlyAWriterCanTruncate(t *testing.T) {
	program := mustBuild(t, openBuilder(t, backend.Landlock, Config{}), oneFile("truncate.c", truncator))
	launch := games.Launch{Files: map[string]string{"own.txt": "text"}}
	if got := mustRun(t, program, launch).Screen; got != "0110 1" {
		t.Errorf("got %q", got)
	}
}
