package answers

import "testing"

func TestNumbersThatAreWording(t *testing.T) {
	change := []string{"41|1|1", "99|3|2", "5|0|0"}
	roots := []string{"1 -3 2|2|1", "2 -10 12|3|2", "1 0 -4|2|-2"}
	lists := []string{"3 1 2|1 2 3", "9 -2 7 7|-2 7 7 9", "4 8|4 8"}
	sums := []string{"3 + 4|7", "6 * 7|42", "10 - 12|-2"}
	binary := []string{"5|101", "0|0", "10|1010"}
	check(t, []trial{
		{name: "units", reference: each("«$1»Quarters: $2\nDimes: $3\n", change...), want: "RRR",
			program: each("«$1»25c x $2\n10c x $3\n", change...)},
		{name: "names", reference: each("«$1»x1 = $2, x2 = $3\n", roots...), want: "RRR",
			program: each("«$1»Root 1: $2\nRoot 2: $3\n", roots...)},
		{name: "a quoted line", reference: each("«$1»$2\n", lists...), want: "RRR",
			program: each("«$1»Before: $1\nAfter: $2\n", lists...)},
		{name: "a quoted line, and no answer", reference: each("«$1»$2\n", lists...), want: "WWR",
			program: each("«$1»Sorted: $1\n", lists...)},
		{name: "a quoted sum", reference: each("«$1»$1 = $2\n", sums...),
			program: each("«$1»Result: $2\n", sums...),
			want:    "RRR"},
		{name: "the input in place of the answer", reference: each("«$1»$2\n", binary...), want: "RWR",
			program: each("«$1»$1 in binary is $2\n", binary[0], "0|", binary[2])},
	})
}

func TestValuesForAPerson(t *testing.T) {
	degrees := each("«$1»$2\n", "36.6|97.9", "0|32.0", "1.5|34.7")
	totals := each("$1 => Sum: $2\nCount: $3\n", "1 2 3|6|3", "9|9|1", "4 4|8|2")
	running := each("$1 => So far $3\nSum: $2\n", "1 2 3|6|1\nSo far 3", "9 5|14|9", "4 7 2|13|4\nSo far 11")
	onlySums := each("$1 => Sum: $2\n", "1 2 3|6", "9 5|14", "4 7 2|13")
	check(t, []trial{
		{name: "more decimals", reference: degrees, want: "URW",
			program: each("«$1»$2\n", "36.6|97.88", "0|32.00", "1.5|34.61")},
		{name: "a dash or a sign", reference: each("«$1»Area: $2\n", "-2 5|5", "3 4|6", "2 2|2"), want: "URR",
			program: each("«$1»Area is$2\n", "-2 5|-5", "3 4|6", "2 2|2")},
		{name: "a clock", reference: each("«$1»$2\n", "61|01:01", "754|12:34", "600|10:00"), want: "URU",
			program: each("«$1»$2\n", "61|1:1", "754|12:34", "600|10:0")},
		{name: "another order, other labels", reference: totals, want: "UUU",
			program: each("$1 => You gave $3 numbers.\nThey make $2.\n", "1 2 3|6|3", "9|9|1", "4 4|8|2")},
		{name: "further values", reference: onlySums, program: running, want: "UUU"},
		{name: "further values, allowed", reference: onlySums, program: running, want: "RRR",
			synonyms: Synonyms{"": {"So far"}}},
	})
}

func TestTwoAnswersAreNotOne(t *testing.T) {
	answers := func(yes, no string) []string { return each("$1 => $2", "153|"+yes, "10|"+no, "371|"+yes, "22|"+no) }
	yes, no := "$1 is an Armstrong number", "$1 is not an Armstrong number"
	sentences := func(yes, no string) []string {
		return append(each("$1 => "+yes, "153", "371"), each("$1 => "+no, "10", "22")...)
	}
	check(t, []trial{
		{name: "clauses", reference: answers("Yes", "No"), program: answers("Yes.No.", "No."), want: "WRWR"},
		{name: "sentences", reference: sentences(yes, no), program: sentences(yes+no, no), want: "WWRR"},
		{name: "twice", reference: each("$1 => $2 is the least\n", "1 2|1", "4 4|4", "9 3|3"), want: "RWR",
			program: each("$1 => $2", "1 2|Least: 1\n", "4 4|Least: 4\nLeast: 4\n", "9 3|Least: 3\n")},
	})
}

func TestWhatOnlyLooksLikeWording(t *testing.T) {
	upper := each("«$1»Upper case: $2\n", "abc|ABC", "hello you|HELLO YOU", "x y|X Y")
	means := each("«$1»$2\n", "1 3|Mean: 2", "5 9|Mean: 7", "|No numbers")
	check(t, []trial{
		{name: "the input in other letter case", reference: upper, want: "WWR",
			program: each("«$1»$2\n", "abc|Abc", "hello you|Hello You", "x y|X Y")},
		{name: "a zero after each answer", reference: each("$1 => $2\n", "4|Yes", "7|No", "8|Yes"), want: "UUU",
			program: each("$1 => $2 0\n", "4|Yes", "7|No", "8|Yes")},
		{name: "a control character after each answer", reference: means[:2], want: "UU",
			program: each("«$1»$2\x01\n", "1 3|2", "5 9|7")},
		{name: "not a number", reference: means, want: "RRW",
			program: each("«$1»Mean: $2\n", "1 3|2", "5 9|7", "|-nan")},
	})
}

func TestLinesAndRules(t *testing.T) {
	framed := append(each("«$1»-----\nMean $2\n-----\n", "1 3|2", "5 9|7", "2 6|4"), "«»Nothing\n")
	plain := append(each("«$1»Mean $2\n", "1 3|2", "5 9|7", "2 6|4"), "«»Nothing\n")
	check(t, []trial{
		{name: "rules in most runs", reference: framed, program: plain, want: "RRRR"},
		{name: "arrows", want: "RRR", reference: each("«$1»$2\n",
			"4|4 -> 2 -> 1", "1|1", "5|5 -> 16 -> 8 -> 4 -> 2 -> 1"),
			program: each("«$1»$2\n", "4|4 2 1", "1|1", "5|5 16 8 4 2 1")},
		{name: "answers in one line", want: "RRR", program: each("$1 => $2", "2 3|even odd", "5|odd", "8 4|even even"),
			reference: each("$1 => $2", "2 3|2 is even\n3 is odd\n", "5|5 is odd\n", "8 4|8 is even\n4 is even\n")},
	})
}
