package reports

import (
	"crypto/sha256"
	"path"
	"regexp"
	"slices"
	"strings"

	"playmark/games"
)

// Each pattern finds a language's comments, and before them its quoted texts, in which nothing is a comment.
var (
	slashComments = games.LazyPattern(`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|//.*|/\*(?s:.*?)\*/`)
	hashComments  = games.LazyPattern(`"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*`)
)

var commentsByExtension = map[string]func() *regexp.Regexp{
	".c": slashComments, ".h": slashComments, ".java": slashComments, ".js": slashComments, ".go": slashComments,
	".cpp": slashComments, ".cc": slashComments, ".cxx": slashComments, ".hpp": slashComments,
	".py": hashComments, ".sh": hashComments, ".rb": hashComments,
}

// bareCode returns a file without its comments and white space.
func bareCode(name, text string) string {
	if pattern := commentsByExtension[strings.ToLower(path.Ext(name))]; pattern != nil {
		text = pattern().ReplaceAllStringFunc(text, func(match string) string {
			if match[0] == '/' || match[0] == '#' {
				return ""
			}
			return match
		})
	}
	return strings.Join(strings.Fields(text), "")
}

// Identical returns the ids of each set of submissions that are the same but for white space, comments and the names
// of their files. That is for the teacher alone, and costs nothing. It is never nil, so that it is a list in JSON.
func (r *Results) Identical() [][]string {
	sets := [][]string{}
	indexOf := map[[sha256.Size]byte]int{}
	for _, s := range r.Submissions {
		var files []string
		for name, text := range s.Sources {
			files = append(files, bareCode(name, text))
		}
		slices.Sort(files)
		code := strings.TrimSpace(strings.Join(files, " "))
		if code == "" {
			continue
		}

		sum := sha256.Sum256([]byte(code))
		if _, isKnown := indexOf[sum]; !isKnown {
			indexOf[sum] = len(sets)
			sets = append(sets, nil)
		}
		sets[indexOf[sum]] = append(sets[indexOf[sum]], s.ID)
	}
	return slices.DeleteFunc(sets, func(ids []string) bool { return len(ids) < 2 })
}
