package answers

import "testing"

func TestOtherSpellings(t *testing.T) {
	result := func(values ...string) []string {
		return each("«$1»Result: $2\n", "1|"+values[0], "2|"+values[1], "3|"+values[2])
	}
	dates := []string{"15 6 2021|2021-06-15|valid", "29 2 1900|1900-02-29|invalid", "1 12 1999|1999-12-01|valid"}
	prices := result("10.00", "1204.50", "95.33")
	check(t, []trial{
		{name: "decimal comma", reference: prices, program: result("10,00", "1204,50", "95,33"), want: "RRR"},
		{name: "decimal comma, wrong", reference: prices, program: result("10,00", "1204,50", "95,00"), want: "RRW"},
		{name: "thousands", reference: prices, program: result("10.00", "1,204.50", "95.33"), want: "RRR"},
		{name: "padded", reference: prices, program: result("00010.00", "01204.50", "00095.33"), want: "UUU"},
		{name: "two units", reference: prices, want: "UUU",
			program: result("10 euros and 0 cents", "1204 euros and 50 cents", "95 euros and 33 cents")},
		{name: "radix", reference: result("1A", "FF", "1010"), program: result("0x1A", "0xFF", "1010"), want: "RRR"},
		{name: "a padded date", reference: each("«$1»The date is $3.\n", dates...), want: "RRR",
			program: each("«$1»$2: $3\n", dates...)},
	})
}

func TestTextFromAFile(t *testing.T) {
	files := []string{"the quick brown fox", "roses are red\nviolets are blue", "we counted elephants", "hello", ""}
	withFiles := func(found, missing string) []string {
		return append(each("Name? «$1»"+found,
			"a.txt|1|4|quick|5|"+files[0], "poem1.txt|2|6|violets|7|"+files[1],
			"b.txt|1|3|elephants|9|"+files[2], "b.txt|1|1|hello|5|"+files[3]), "Name? «no.txt»"+missing)
	}
	const report, refusal = "Lines: $2\nWords: $3\nLongest word: $4\n", "Cannot open the file.\n"
	reference := withFiles(report, refusal)
	check(t, []trial{
		{name: "its name", reference: reference, files: files, want: "RRRRR",
			program: withFiles("$1 has $2 lines and $3 words; the longest is '$4'.\n", refusal)},
		{name: "and a further number", reference: reference, files: files, want: "UUUUR",
			program: withFiles("$1 has $2 lines and $3 words; the longest is '$4' ($5 letters).\n", refusal)},
		{name: "its lines", reference: reference, files: files, want: "RRRRR",
			program: withFiles("The file:\n$6\n"+report, refusal)},
		{name: "its lines, and no longest word", reference: reference[:3], files: files, want: "WWW",
			program: withFiles("The file:\n$6\nLines: $2\nWords: $3\n", refusal)[:3]},
		{name: "leaders", reference: reference, files: files, want: "RRRRR",
			program: withFiles("Lines.......$2\nWords.......$3\nLongest.....$4\n", refusal)},
		{name: "another refusal", reference: reference, files: files, want: "RRRRU",
			program: withFiles(report, "Error: no.txt not found\n")},
		{name: "a filter that lets all through", want: "WRW",
			reference: each("$1 => $2", "a cat\na dog|a cat\n", "the cat|the cat\n", "no one\nmy cat|my cat\n"),
			program:   each("$1 => $1\n", "a cat\na dog", "the cat", "no one\nmy cat")},
	})
}

func TestLabelsSayWhichValueIsWhich(t *testing.T) {
	lists := []string{"3 1 2|1|3|1 2 3", "9 4 6 5|4|9|4 5 6 9", "-1 7|-1|7|-1 7"}
	stats := func(form string) []string { return each("$1 => "+form+"\nSorted: $4\n", lists...) }
	reference := stats("Min: $2\nMax: $3")
	synonyms := Synonyms{"Min": {"Smallest"}, "Max": {"Largest"}}
	change := []string{"99|3|2|0", "41|1|1|1", "30|1|0|1", "7|0|0|1"}
	coins := each("«$1»Quarters: $2\nDimes: $3\nNickels: $4\n", change...)
	check(t, []trial{
		{name: "longer words, swapped", reference: reference, program: stats("The maximum is $2 and the minimum is $3"),
			want: "WWW"},
		{name: "other words and order", reference: reference,
			program: stats("Largest is $3\nSmallest is $2"), want: "UUU"},
		{name: "with synonyms", reference: reference, program: stats("Largest is $3\nSmallest is $2"), want: "RRR",
			synonyms: synonyms},
		{name: "with synonyms, swapped", reference: reference, program: stats("Largest: $2\nSmallest: $3"), want: "WWW",
			synonyms: synonyms},
		{name: "labels behind", reference: coins, want: "RRRR",
			program: each("«$1»You get $2 quarters, $3 dimes and $4 nickels\n", change...)},
		{name: "labels behind, swapped", reference: coins, want: "WRWW",
			program: each("«$1»You get $2 quarters, $3 nickels and $4 dimes\n", change...)},
		{name: "words for a zero", want: "RRU",
			reference: each("«$1»Total: $2\nChange: $3\n", "2 5|2|3", "4 9|4|5", "6 6|6|0"),
			program:   each("«$1»Total: $2\n$3\n", "2 5|2|Change: 3", "4 9|4|Change: 5", "6 6|6|Exact amount")},
		{name: "no zeros", reference: coins, want: "URUU", program: each("«$1»$2", "99|Quarters: 3\nDimes: 2\n",
			"41|Quarters: 1\nDimes: 1\nNickels: 1\n", "30|Quarters: 1\nNickels: 1\n", "7|Nickels: 1\n")},
	})
}

func TestTheFirstWrongValueIsNamed(t *testing.T) {
	lists := []string{"3 1 2|1 2 3", "9 4 6 5|4 5 6 9", "7 -1|-1 7"}
	tables := []string{"7|7 x 1 = 7\n7 x 2 = 14\n", "3|3 x 1 = 3\n3 x 2 = 6\n", "5|5 x 1 = 5\n5 x 2 = 10\n"}
	pairs := []string{"5 20|5|20|1|100|GCD: 1", "12 18|6|36|6|36|GCD: 3", "8 12|4|24|4|24|GCD: 2"}
	divisors := each("«$1»GCD: $2\nLCM: $3\n", pairs...)
	ranges := []string{"11 19|11 13 17 19|4|11 13 17|3", "2 6|2 3 5|3|2 3 5|3", "20 30|23 29|2|23 29|2"}
	rows := []string{"2|1 3|2 4", "3|1 4|2 5", "4|1 5|2 6"}
	for want, tr := range map[string]trial{
		`line 2 has the answer "1", expected "5"`: {
			reference: divisors, program: each("«$1»gcd of $1 is $4\nlcm of $1 is $5\n", pairs...)},
		`line 3 has the answer "GCD: 1", which should not be there`: {
			reference: divisors, program: each("«$1»GCD: $2\n$6\nLCM: $3\n", pairs...)},
		`the answer "19" is missing`: {
			reference: each("«$1»$2\nCount: $3\n", ranges...), program: each("«$1»$4\nHay $5 entre $1\n", ranges...)},
		`in line 2, 2 should start a new row`: {
			reference: each("«$1»$2\n$3\n", rows...), program: each("«$1»$2 $3\n", rows...)},
		`line 2 has the answer "4 is odd", expected "4 is even"`: {
			reference: each("«$1»$1 is $2\n", "4|even", "7|odd", "9|odd"),
			program:   each("«$1»$1 is odd\n", "4", "7", "9")},
		`line 1 has the answer "3", expected "1"`: {
			reference: each("$1 => Sorted: $2\n", lists...), program: each("$1 => Sorted: $1\n", lists...)},
		`line 2 has the answer "7 x 0 = 0", which should not be there`: {
			reference: each("«$1»$2", tables...), program: each("«$1»$1 x 0 = 0\n$2", tables...)},
	} {
		if got := judgeAll(tr.pairs(), nil)[0].Reason; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestMoreThanWasAsked(t *testing.T) {
	matrices := []string{"2 2 1 2 3 4|1 2\n3 4|1 3\n2 4", "1 3 5 8 1|5 8 1|5\n8\n1", "2 1 7 9|7\n9|7 9", "1 1 6|6|6"}
	transposed := each("«$1»Transpose:\n$3\n", matrices...)
	equations := []string{"1 -5 6|3|2", "2 3 -2|0.5|-2", "3 -7 2|2|0.33"}
	roots := func(two, one string) []string {
		return append(each("«$1»"+two, equations...), each("«$1»"+one, "1 -8 16|4", "4 12 9|-1.5")...)
	}
	solved := roots("Roots: $2 and $3\n", "Roots: $2\n")
	ciphers := []string{"hello|3|khoor", "same text|0|same text", "xyz|4|bcd", "Attack at dawn|13|Nggnpx ng qnja"}
	words := []string{"level|level|Yes", "hello|olleh|No", "Racecar|racecar|Yes", "good day|yaddoog|No"}
	check(t, []trial{
		{name: "the matrix that was entered", reference: transposed, want: "RRRR",
			program: each("«$1»Entered:\n$2\nResult:\n$3\n", matrices...)},
		{name: "that matrix twice", reference: transposed, want: "WWWR",
			program: each("«$1»Entered:\n$2\nResult:\n$2\n", matrices...)},
		{name: "that matrix alone", reference: transposed, want: "WWWR",
			program: each("«$1»Result:\n$2\n", matrices...)},
		{name: "numbered labels", reference: solved, want: "RRRRR",
			program: roots("Root 1 = $2\nRoot 2 = $3\n", "Root = $2\n")},
		{name: "numbered sentences", reference: solved, want: "RRRRR",
			program: roots("Root 1 is $2\nRoot 2 is $3\n", "Root $2\n")},
		{name: "a copy that equals the answer", reference: each("«$1»«$2»Encrypted: $3\n", ciphers...), want: "RRRR",
			program: each("«$1»«$2»Plain: $1\nKey: $2\nCipher: $3\n", ciphers...)},
		{name: "a step on the way", reference: each("«$1»$3\n", words...), want: "UUUU",
			program: each("«$1»Reversed: $2\n$3\n", words...)},
		{name: "that step, and one answer for all", reference: each("«$1»$3\n", words...), want: "UWUW",
			program: each("«$1»Reversed: $2\nYes\n", words...)},
	})
}
