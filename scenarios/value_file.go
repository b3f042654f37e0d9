package scenarios

import (
	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/textfile"
)

// attachment loads the file that a value names. Its Data is nil if that was not possible.
// What is loaded here is in the digest and goes along with a copy, with no more to do.
func (l *loader) attachment(p pair) games.Value {
	path := l.text(p)
	file := games.Value{At: l.at(p.value), Text: path, Data: l.file.Attachments[path]}
	l.file.namesAttachment[p] = true

	alreadyLoaded := file.Data != nil
	if alreadyLoaded || path == "" || l.options.RubricOnly {
		return file
	}

	data, err := textfile.Read(l.file.Resolve(path), textfile.MaxListMiB)
	if err != nil {
		l.wrong(p.value, "cannot read %s: %v", path, err)
		return file
	}
	l.file.Attachments[path] = data
	file.Data = data
	return file
}

// fileReferenceFields are the keys of {file: PATH}.
var fileReferenceFields = fields[pair]{
	{
		name:  "file",
		help:  "The path of the file, relative to the scenario.",
		shape: "text",
		read:  func(_ *loader, path *pair, p pair) { *path = p },
	},
}

// textOrFile reads a value that is a text, or {file: PATH}. The path is nil if it is a text, or after a mistake.
func (l *loader) textOrFile(p pair) (text string, path *pair) {
	if p.value.Kind != yaml.MappingNode {
		text, _ = l.scalar(p)
		return text, nil
	}
	if len(p.value.Content) == 0 {
		l.wrong(p.value, "%s must be text or {file: PATH}", p.name())
	}

	var found pair
	fileReferenceFields.readMapping(l, &found, p)
	if found.key == nil {
		return "", nil
	}
	return "", &found
}

// namedFiles returns the entries of a mapping whose keys are files in a program's working folder.
func (l *loader) namedFiles(p pair) []pair {
	files := l.pairs(p.name(), p.value)
	for _, file := range files {
		l.checkPlainName(file.key, "the file name", file.name())
	}
	return files
}
