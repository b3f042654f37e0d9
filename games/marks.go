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

var errNotMarks = errors.New("not a number with at most two decimals")

// ParseMarks reads a decimal number with at most two places.
func ParseMarks(text string) (Marks, error) {
	whole, fraction, _ := strings.Cut(text, ".")
	fraction = strings.TrimRight(fraction, "0")

	hasDigit := strings.ContainsAny(text, "0123456789")
	signAfterPoint := strings.ContainsAny(fraction, "+-")
	if !hasDigit || signAfterPoint || len(fraction) > 2 {
		return 0, errNotMarks
	}

	twoPlaces := (fraction + "00")[:2]
	hundredths, err := strconv.ParseInt(whole+twoPlaces, 10, 32)
	if err != nil {
		return 0, errNotMarks
	}
	return Marks(hundredths), nil
}

// Share returns part/whole of the marks, rounded to the nearest hundredth.
func (m Marks) Share(part, whole Marks) Marks {
	if whole == 0 {
		return 0
	}
	return Marks(math.Round(float64(m) * float64(part) / float64(whole)))
}

// String gives the marks with as few decimals as they need.
func (m Marks) String() string {
	return strconv.FormatFloat(float64(m)/float64(OneMark), 'f', -1, 64)
}

// MarshalJSON writes the marks as a decimal number.
func (m Marks) MarshalJSON() ([]byte, error) {
	return []byte(m.String()), nil
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Marks) UnmarshalJSON(data []byte) (err error) {
	*m, err = ParseMarks(string(data))
	return err
}
