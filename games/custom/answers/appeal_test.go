package answers

import "testing"

func TestWordingThatLooksLikeAnAnswer(t *testing.T) {
	texts := []string{"the cat|the|cat", "red and|red|and", "big dog|big|dog", "old fox|old|fox", "tea pot|tea|pot"}
	counts := each("$1 => $2 1\n$3 1\n", texts...)
	numerals := []string{"1|I", "4|IV", "9|IX", "14|XIV", "40|XL", "90|XC", "58|LVIII"}
	roman := each("$1 => $2\n", numerals...)
	check(t, []trial{
		{name: "a counted word that it says anyway", reference: counts, want: "URRRR",
			program: each("$1 => The word $2 occurs 1 time\nThe word $3 occurs 1 time\n", texts...)},
		{name: "a numeral that it says anyway", reference: roman[:3], want: "RRR",
			program: each("$1 => I got $2\n", numerals[:3]...)},
	})
}

func TestCopiesThatEqualAnAnswer(t *testing.T) {
	lists := []string{"9 4 7|9 4 7|9 4 7", "42 5|42 5|42 5", "1 2 2 3 1|1 2 3|3", "6 6 8|6 8|8"}
	unique := each("$1 => $2\n", lists...)
	chains := []string{"6|6 3 10 5|3", "7|7 22 11|2", "4|4 2|1", "1|1|0"}
	items := []string{"pen|2|1.5|3", "tea|3|4|12", "jam|5|0.5|2.5"}
	receipt := each("«$1»«$2»«$3»$1 $4\n", items...)
	cash := func(done string) []string {
		return each("? «w»Amount: «$1»$2? «q»Left: $3\n",
			"20|"+done+"|80", "500|Not enough\n"+done+"|100", "30|"+done+"|70", "0|Too little\n|100")
	}
	check(t, []trial{
		{name: "input and output", reference: unique, want: "RRRR", program: each("$1 => In: $1\nOut: $2\n", lists...)},
		{name: "a wrong output", reference: unique, want: "RRWW", program: each("$1 => In: $1\nOut: $3\n", lists...)},
		{name: "a list that starts with the input", reference: each("«$1»$2\nSteps: $3\n", chains...), want: "RRRR",
			program: each("«$1»Sequence for $1: $2\nSteps: $3\n", chains...)},
		{name: "columns of the input", reference: receipt, want: "RRR",
			program: each("«$1»«$2»«$3»$1 $2 $3 $4\n", items...)},
		{name: "a stray 1", reference: receipt, want: "UUU", program: each("«$1»«$2»«$3»$1 $4\n1.\n", items...)},
		{name: "a confirmation after a refusal", want: "RURR", reference: cash(""), program: cash("Done\n")},
	})
}

func TestOtherViewsOfTheInput(t *testing.T) {
	ciphers := []string{"hello|khoor", "xyz|abc", "my cat|pb fdw", "pizza|slccd"}
	phrases := []string{"never odd or even|neveroddoreven|Yes", "a cat|acat|No", "top spot|topspot|Yes", "my dog|mydog|No"}
	lists := []string{"2 5 9|v[0] = v[1] = |5", "3 8 4 6|v[0] = v[1] = v[2] = |4", "1 7|v[0] = |7"}
	counts := []string{"b a b|a|1|b|2", "no go|go|1|no|1", "up up at|at|1|up|2"}
	check(t, []trial{
		{name: "before an arrow", reference: each("$1 => $2\n", ciphers...), want: "RRRR",
			program: each("$1 => $1 -> $2\n", ciphers...)},
		{name: "without its blanks", reference: each("$1 => $3\n", phrases...), want: "UUUU",
			program: each("$1 => Checked $2\n$3\n", phrases...)},
		{name: "indexed prompts", reference: each("$1 => Min: $3\n", lists...), want: "RRR",
			program: each("$1 => n: $2Menor: $3\n", lists...)},
		{name: "entries in one line", reference: each("$1 => $2 $3\n$4 $5\n", counts...), want: "UUU",
			program: each("$1 => {'$2': $3, '$4': $5}\n", counts...)},
	})
}
