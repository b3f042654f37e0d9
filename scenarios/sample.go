package scenarios

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/games/custom/script"
)

// A Sample is one generated input with what the reference made of it. With samples, a public copy judges
// generated inputs though it has no solution: it holds some, and a finding's command carries one more.
type Sample struct {
	Seed   uint32
	Input  []string
	Expect Expectation
}

// WithSample returns one run of a drawn case that expects what the sample does.
func (c *Case) WithSample(s Sample) *Case {
	run := c.WithInput(s.Input)
	run.Expect = s.Expect
	return run
}

// A sample is saved as pairs of a tag and a text. Saved results hold samples, so these tags never change.
const (
	seedTag   = 'n'
	inputTag  = 'i'
	screenTag = 's'
	// These two have a name, a NUL and a value.
	fileTag = 'f'
	factTag = 'x'
)

// Code returns the sample as one word that needs no quotes in any shell.
func (s Sample) Code() string {
	var plain []byte
	add := func(tag byte, text string) {
		plain = binary.AppendUvarint(append(plain, tag), uint64(len(text)))
		plain = append(plain, text...)
	}
	add(seedTag, strconv.FormatUint(uint64(s.Seed), 10))
	add(inputTag, script.Text(s.Input))
	if s.Expect.Screen != nil {
		add(screenTag, s.Expect.Screen.Inline)
	}
	for _, file := range s.Expect.Files {
		add(fileTag, file.Name+"\x00"+file.Value.Inline)
	}
	for _, fact := range s.Expect.Facts {
		add(factTag, fact.Name+"\x00"+fact.Value)
	}

	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	packer.Write(plain) // a buffer never fails
	packer.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// maxSamplesMiB bounds what the samples of one case unpack to.
const maxSamplesMiB = 256

var errDamagedSample = errors.New("it is damaged or cut short")

// ParseSample is the reverse of [Sample.Code].
func ParseSample(code string) (Sample, error) {
	return (&sampleReader{}).read(code)
}

type sampleReader struct{ unpacked int }

func (r *sampleReader) read(code string) (Sample, error) {
	unpacker, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(code)))
	if err != nil {
		return Sample{}, errDamagedSample
	}
	plain, err := io.ReadAll(io.LimitReader(unpacker, int64(maxSamplesMiB<<20-r.unpacked+1)))
	r.unpacked += len(plain)
	if r.unpacked > maxSamplesMiB<<20 {
		return Sample{}, fmt.Errorf("it unpacks to more than the limit of %d MiB", maxSamplesMiB)
	}
	if err != nil {
		return Sample{}, errDamagedSample
	}

	var s Sample
	for len(plain) > 0 {
		length, width := binary.Uvarint(plain[1:])
		if width <= 0 || length > uint64(len(plain)-1-width) {
			return Sample{}, errDamagedSample
		}
		start := 1 + width
		end := start + int(length)
		s.set(plain[0], string(plain[start:end]))
		plain = plain[end:]
	}
	return s, nil
}

func (s *Sample) set(tag byte, text string) {
	name, value, _ := strings.Cut(text, "\x00")
	switch tag {
	case seedTag:
		seed, _ := strconv.ParseUint(text, 10, 32)
		s.Seed = uint32(seed)
	case inputTag:
		for line := range strings.Lines(text) {
			s.Input = append(s.Input, strings.TrimSuffix(line, "\n"))
		}
	case screenTag:
		s.Expect.Screen = &Text{Inline: text}
	case fileTag:
		s.Expect.Files = append(s.Expect.Files, Named[Text]{Name: name, Value: Text{Inline: value}})
	case factTag:
		s.Expect.Facts = append(s.Expect.Facts, Named[string]{Name: name, Value: value})
	}
}

const recordedKey = "recorded"

// readRecorded reads a file with the code of a sample on each line.
func readRecorded(l *loader, c *Case, p pair) {
	l.markDrawn(c, p)
	text, file, ok := l.attachedText(p)
	if !ok {
		return
	}

	var reader sampleReader
	for i, line := range strings.Split(text, "\n") {
		code := strings.TrimSpace(line)
		if code == "" {
			continue
		}
		sample, err := reader.read(code)
		if err != nil {
			l.wrongAt(games.Place{File: file, Line: i + 1}, "cannot read this run: %v; publish the suite again", err)
			return
		}
		c.Recorded = append(c.Recorded, sample)
	}
	if c.Recorded == nil {
		l.wrong(p.value, "the file holds no runs; publish the suite again")
	}
}

// writeRecorded ends a generated case in the public copy with the key that stands in for generate.
func (c *publicCopier) writeRecorded(each *Case) {
	samples := c.samples[each]
	if samples == nil {
		return
	}
	var codes bytes.Buffer
	for _, sample := range samples {
		codes.WriteString(sample.Code() + "\n")
	}
	name := path.Join("expected", c.file.Stem(), each.Name+".runs")
	c.files[name] = codes.Bytes()
	fmt.Fprintf(&c.text, "%*s%s: %s\n", caseIndent, "", recordedKey, readable.Quote(name))
}
