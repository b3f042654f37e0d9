// Package returned reads and compares the values that functions return, in whatever language.
//
// A value is written as YAML would have it on one line, with every text in double quotes: 1.5, true, null, "ab",
// [1, 2], {"a": 1}, or {1, 2} for a set. The callers in the toolchain write that form, as does a suite's key returns.
package returned

import (
	"slices"
	"strconv"
	"strings"
)

// A Value is what a function returned, or should return.
type Value struct {
	kind kind
	// text is a text's content, or a word as it was written.
	text string
	// items holds those of a list, or the keys of a mapping, whose values are in values.
	items, values []Value
}

type kind int

const (
	word kind = iota // a number, a boolean or nothing
	text
	list
	mapping // a set is one whose values are all nothing
)

var nothing = Value{kind: word, text: "null"}

// maxDepth is more than a function's result needs. The program itself can write anything to be read.
const maxDepth = 200

// Parse returns false for anything but one whole value.
func Parse(written string) (Value, bool) {
	p := parser{rest: written}
	value := p.value(0)
	return value, !p.failed && strings.TrimSpace(p.rest) == ""
}

type parser struct {
	rest   string
	failed bool
}

// skip passes a sign, if it comes next.
func (p *parser) skip(sign string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimLeft(p.rest, " "), sign)
	return found
}

func (p *parser) value(depth int) Value {
	switch {
	case depth > maxDepth:
		p.failed = true
		return nothing
	case p.skip("["):
		return p.collection(list, "]", depth)
	case p.skip("{"):
		return p.collection(mapping, "}", depth)
	case strings.HasPrefix(p.rest, `"`):
		return p.quoted()
	default:
		return p.word()
	}
}

func (p *parser) collection(of kind, closing string, depth int) Value {
	collected := Value{kind: of}
	for !p.failed && !p.skip(closing) {
		collected.items = append(collected.items, p.value(depth+1))
		if of == mapping {
			collected.values = append(collected.values, p.valueOfKey(depth+1))
		}
		p.skip(",")
	}
	return collected
}

func (p *parser) valueOfKey(depth int) Value {
	if !p.skip(":") {
		return nothing
	}
	return p.value(depth)
}

func (p *parser) quoted() Value {
	written, err := strconv.QuotedPrefix(p.rest)
	content, _ := strconv.Unquote(written)
	p.failed = p.failed || err != nil
	p.rest = p.rest[len(written):]
	return Value{kind: text, text: strings.ToValidUTF8(content, "\uFFFD")}
}

func (p *parser) word() Value {
	const letters = "0123456789+-.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	rest := strings.TrimLeft(p.rest, letters)
	written := p.rest[:len(p.rest)-len(rest)]
	p.failed = p.failed || written == ""
	p.rest = rest
	return Value{kind: word, text: written}
}

// String writes the value as [Parse] reads it.
func (v Value) String() string {
	isSet := !slices.ContainsFunc(v.values, func(value Value) bool { return !value.isNothing() })
	var parts []string
	for i, item := range v.items {
		part := item.String()
		if !isSet {
			part += ": " + v.values[i].String()
		}
		parts = append(parts, part)
	}

	switch v.kind {
	case text:
		return strconv.Quote(v.text)
	case list:
		return "[" + strings.Join(parts, ", ") + "]"
	case mapping:
		return "{" + strings.Join(parts, ", ") + "}"
	default:
		return v.text
	}
}

func (v Value) isNothing() bool {
	return v.kind == word && slices.Contains([]string{"null", "none"}, strings.ToLower(v.text))
}
