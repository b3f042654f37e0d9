package games

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// Marks are counted in hundredths, so that sums are exact.
type Marks int64

// OneMark is a whole mark.
const OneMark Marks = 100

// ParseMarks reads a decimal number with at most two places.
func ParseMarks(text string) (Marks, error) {
	whole, fraction, _ := strings.Cut(text, ".")
	if len(fraction) > 2 {
		fraction = fraction[:2] + strings.TrimRight(fraction[2:], "0")
	}
	n, err := strconv.ParseInt(whole+(fraction + "00")[:2], 10, 32)
	if err != nil || len(fraction) > 2 || strings.ContainsAny(fraction, "+-") || !strings.ContainsAny(text, "0123456789") {
		return 0, errors.New("not a number with at most two decimals")
	}
	return Marks(n), nil
}

// Share returns part/whole of the marks, rounded to the nearest hundredth.
func (m Marks) Share(part, whole Marks) Marks {
	if whole == 0 {
		return 0
	}
	return Marks(math.Round(float64(m) * float64(part) / float64(whole)))
}

func (m Marks) String() string {
	return strconv.FormatFloat(float64(m)/float64(OneMark), 'f', -1, 64)
}

// MarshalJSON writes the marks as a decimal number.
func (m Marks) MarshalJSON() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Marks) UnmarshalJSON(data []byte) (err error) {
	*m, err = ParseMarks(string(data))
	return err
}
