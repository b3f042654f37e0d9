package scenarios

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"
)

var nameFields = fields[Case]{
	{
		name:  "name",
		help:  "Names the case and its output folder; case-N by default.",
		shape: "text",
		role:  changesFindings,
		read:  readCaseName,
	},
}

func readCaseName(l *loader, c *Case, p pair) {
	c.Name = l.text(p)
	if c.Name != "" {
		l.checkPlainName(p.value, "the case name", c.Name)
		l.claimName(c.Name, p.value)
	}
}

// nameByNumber names a case after its position in the file.
func (l *loader) nameByNumber(c *Case) {
	c.Name = "case-" + strconv.Itoa(len(l.caseNames)+1)
	l.claimName(c.Name, c.node)
}

// claimName sees to it that no two cases of a file share an output folder.
func (l *loader) claimName(name string, n *yaml.Node) {
	folder := FolderKey(name)
	if first, taken := l.caseNames[folder]; taken {
		l.wrong(n, "duplicate case name %q (first on line %d; letter case does not count)", name, first.Line)
		return
	}
	l.caseNames[folder] = l.at(n)
}

// FolderKey is the same for names that one file system or another would take for the same.
func FolderKey(name string) string {
	folded := strings.ToLower(norm.NFC.String(name))
	return strings.TrimRight(folded, ". ")
}
