package toolchain

// A Variant is one of the binaries that are made from the same source.
type Variant int

// The variants. The first two fill unset variables differently, so that a program that reads one shows it.
const (
	// Plain fills them with a pattern.
	Plain Variant = iota
	// Sanitized checks memory, and fills them with zeros.
	Sanitized
	// SanitizedWithPattern differs from Sanitized only in the fill, and so can prove what the fill changes.
	SanitizedWithPattern
	// Traced tells the watcher of each block of code that it enters.
	Traced
	// Warning is built only for what the compiler says of unset variables.
	Warning
)

// IsSanitized says whether a variant checks memory.
func (v Variant) IsSanitized() bool {
	return v == Sanitized || v == SanitizedWithPattern
}

const (
	fillWithPattern      = "-ftrivial-auto-var-init=pattern"
	fillWithZeros        = "-ftrivial-auto-var-init=zero"
	allowZerosInOldClang = "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"
)

// fillFlags make an unset variable the same on every run. There are none for a compiler that cannot do that.
func (c Compiler) fillFlags(variant Variant) []string {
	switch {
	case !c.isGCCSince(12) && !c.isClangSince(8):
		return nil
	case variant != Sanitized:
		return []string{fillWithPattern}
	case c.isClang && !c.isClangSince(16):
		return []string{fillWithZeros, allowZerosInOldClang}
	default:
		return []string{fillWithZeros}
	}
}
