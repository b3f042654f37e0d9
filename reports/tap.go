package reports

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

// tapComment starts each line that is not a test's result.
const tapComment = "# "

// tapEscaper keeps a name from being taken for a directive, such as "# SKIP".
var tapEscaper = strings.NewReplacer(`\`, `\\`, "#", `\#`)

// WriteTAP writes version 13, because prove refuses 14.
func (r Replay) WriteTAP(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "TAP version 13\n1..%d\n", len(r))

	for i, c := range r {
		out.WriteString(c.tapResult(i + 1))
		out.WriteString(indent(c.details(Terminal{}), tapComment))
		if err := c.writeScreen(out, tapScreenLine); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (c CaseResult) tapResult(number int) string {
	name := tapEscaper.Replace(SafeLine(c.File + ": " + c.Name))
	switch c.Status {
	case Pass:
		return fmt.Sprintf("ok %d - %s\n", number, name)
	case Replayed:
		return fmt.Sprintf("ok %d - %s # SKIP nothing expected\n", number, name)
	}
	return fmt.Sprintf("not ok %d - %s\n", number, name)
}

func tapScreenLine(line string) string {
	return indent(Safe(line), tapComment)
}
