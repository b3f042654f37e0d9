package games

import (
	"slices"
	"strings"
)

// A Type is the shape of a parameter or result. Arrays count as pointers, as they do in a call.
type Type struct {
	// Spelling is the type as the source names it, and Resolved the same without typedefs.
	Spelling, Resolved string
	// Integer is the size in bytes of the innermost type if that is an integer, else 0.
	Integer int
	// Indirections counts pointers and references.
	Indirections int
	// Row is the length of the rows that it points to, or 0. It is -1 for rows of variable length.
	Row int
}

// anyType is what a teacher writes for a type that does not matter.
const anyType = "_"

// is says whether the type is the one that a teacher wrote, with or without its typedefs.
func (t Type) is(written string) bool {
	if written == anyType {
		return true
	}
	wanted := normalType(written)
	return wanted == normalType(t.Spelling) || wanted == normalType(t.Resolved)
}

var (
	// typeNoise is what makes no difference to a caller, or is beyond this comparison.
	typeNoise = LazyPattern(`\b(const|volatile|struct|class|enum)\b|std::|<.*>`)
	arrayType = LazyPattern(`^([^(\[]*)\[\w*\](.*)$`)
	typeWord  = LazyPattern(`\w+`)
)

// normalType gives one spelling to types that are the same in a call, such as "const int[]" and "int *".
func normalType(text string) string {
	text = typeNoise().ReplaceAllString(text, "")
	text = arrayAsPointer(text)

	baseEnd := strings.IndexAny(text, "*&(")
	if baseEnd < 0 {
		baseEnd = len(text)
	}
	return normalBaseType(text[:baseEnd]) + strings.ReplaceAll(text[baseEnd:], " ", "")
}

// arrayAsPointer turns "int[3]" into "int*", and "int[3][4]" into "int(*)[4]".
func arrayAsPointer(text string) string {
	match := arrayType().FindStringSubmatch(text)
	if match == nil {
		return text
	}

	element, innerDimensions := match[1], match[2]
	if innerDimensions == "" {
		return element + "*"
	}
	return element + "(*)" + innerDimensions
}

// normalBaseType gives "long unsigned" for "unsigned long int", and for "size_t".
func normalBaseType(text string) string {
	text = strings.NewReplacer("_Bool", "bool", "size_t", "unsigned long").Replace(text)
	words := typeWord().FindAllString(text, -1)
	if slices.ContainsFunc(words, impliesInt) {
		words = slices.DeleteFunc(words, func(word string) bool { return word == "int" })
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

func impliesInt(word string) bool {
	return word == "long" || word == "short" || word == "unsigned"
}
