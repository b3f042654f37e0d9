package answers

import "testing"

func TestCopiesOfTheInputBesideTheAnswer(t *testing.T) {
	products := []string{"12|2 2 3|2*2*3", "97|97|97", "49|7 7|7*7", "30|2 3 5|2*3*5"}
	factors := each("«$1»Factors: $2\n", products...)
	sums := []string{"«-»«4»«9»4 - 9 = -5\n", "«+»«2»«3»2 + 3 = 5\n«*»«6»«7»6 * 7 = 42\n", "«*»«8»«2»8 * 2 = 16\n"}
	results := []string{"«-»«4»«9»Result: -5\n", "«+»«2»«3»Result: 5\n«*»«6»«7»Result: 42\n", "«*»«8»«2»Result: 16\n"}
	lists := []string{"1 2 2 3|1 2 3", "5 5 9|5 9", "4 7 7 7 8|4 7 8"}
	places := []string{"1 3 5 7 9|7|4|5", "2 4 6|4|2|3", "8 9 11 12|8|1|4"}
	tops := []string{"4 9 1 7|9 7|4", "2 3 8 5|8 5|3", "6 1 2 9 8|9 8|6"}
	chains := []string{"4|4 -> 2 -> 1", "8|8 -> 4 -> 2 -> 1", "5|5 -> 16 -> 8 -> 4 -> 2 -> 1"}
	check(t, []trial{
		{name: "a product", reference: factors, program: each("«$1»$3=$1\n", products...), want: "RRRR"},
		{name: "no factor of a prime", reference: factors, want: "RWRR",
			program: each("«$1»$1 -> $2\n", "12|2 2 3", "97|", "49|7 7", "30|2 3 5")},
		{name: "operands", reference: results, program: sums, want: "RRR"},
		{name: "duplicates left in", reference: each("$1 => $2\n", lists...), want: "WWW",
			program: each("$1 => $1\n", lists...)},
		{name: "three for the top two", reference: each("$1 => $2\n", tops...), want: "WWW",
			program: each("$1 => $2 $3\n", tops...)},
		{name: "a further number", reference: each("«$1»«$2»At $3\n", places...), want: "UUU",
			program: each("«$1»«$2»At $3 of $4\n", places...)},
		{name: "a chain that goes on", reference: each("«$1»$2\n", chains...), want: "WWW",
			program: each("«$1»$2 -> $1\n", chains...)},
		{name: "a number in a question", reference: each("$1 => $2\n", chains...), want: "RRR",
			program: each("$1 => Enter a number > 0: $2\n", chains...)},
	})
}

func TestListsAndTablesInOtherForms(t *testing.T) {
	years := []string{"100|5|105|5.25|110.25", "200|10|210|10.5|220.5", "40|2|42|2.1|44.1"}
	interest := each("«$1»1 $2 $3\n2 $4 $5\n", years...)
	bars := []string{"1 2 3|*|*|*", "1 3 3 3|*||***", "2||*|", "1 2 2|*|**|"}
	histogram := each("$1 => 1: $2\n2: $3\n3: $4\n", bars...)
	names := []string{"Ann|Bob", "Cy|Dee", "Eli|Fay"}
	queue := each("«$1»«$2»«next»Serving $1\n«show»Waiting: $2\n", names...)
	months := []string{"1|  1  2  3\n  4  5", "2|     1  2\n  3  4  5", "3|        1\n  2  3  4\n  5"}
	calendar := each("«$1»$2\n", months...)
	check(t, []trial{
		{name: "labelled rows", reference: interest, want: "RRR",
			program: each("«$1»Year 1: interest $2, balance $3\nYear 2: interest $4, balance $5\n", years...)},
		{name: "labelled bars", reference: histogram, want: "RRRR",
			program: each("$1 => Row 1: $2\nRow 2: $3\nRow 3: $4\n", bars...)},
		{name: "short bars", reference: histogram[1:], want: "WRW",
			program: each("$1 => 1: $2\n2: $3\n3: $4\n", "1 3 3 3|*||*", "2||*|", "1 2 2|*||")},
		{name: "names in brackets", reference: queue, want: "RRR",
			program: each("«$1»«$2»«next»Serving $1\n«show»Waiting: ['$2']\n", names...)},
		{name: "wider columns", reference: calendar, want: "UUU",
			program: each("«$1»M\tT\tW\n$2\n", "1|1\t2\t3\n4\t5", "2|\t1\t2\n3\t4\t5", "3|\t\t1\n2\t3\t4\n5")},
		{name: "no indent", reference: calendar, want: "RWW",
			program: each("«$1»$2\n", months[0], "2|  1  2\n  3  4  5", "3|  1\n  2  3  4\n  5")},
	})
}

func TestMessagesBesideValues(t *testing.T) {
	characters := []string{"a|letter", "b|letter", "@|sign", "%|sign"}
	divisions := func(refusal string) []string {
		return append(each("«$1»Result: $2\n«q»", "6 3|2", "8 2|4", "9 3|3"), "«5 0»"+refusal+"«q»")
	}
	check(t, []trial{
		{name: "no echo of a sign", reference: each("$1 => $1 is a $2\n", characters...), want: "RURR",
			program: each("$1 => is a $2\n", characters...)},
		{name: "a result after a refusal", reference: divisions("Cannot divide\n"), want: "RRRU",
			program: divisions("Cannot divide\nResult: 0\n")},
		{name: "reasons in one line", want: "RUU",
			reference: each("«$1»$2\n", "Secret12|Valid", "abc|Too short\nNo digit\nInvalid", "ab1|Too short\nInvalid"),
			program:   each("«$1»$2\n", "Secret12|Valid", "abc|Invalid: Too short, No digit", "ab1|Invalid: Too short")},
	})
}

func TestInputInARowOfTheAnswer(t *testing.T) {
	leagues := []string{"Lions|3|9|Owls|4|12|Owls", "Reds|2|6|Blues|1|3|Reds", "Ash|1|3|Yew|5|15|Yew"}
	league := each("$1 $2 $4 $5 => $1: $3\n$4: $6\nChampion: $7\n", leagues...)
	trips := []string{"9|09|50|950", "7|07|20|720", "11|11|35|1135"}
	names := []string{"ada king|KING, ADA", "alan turing|TURING, ALAN", "tim lee|LEE, TIM"}
	check(t, []trial{
		{name: "a name that is also in a row", reference: league, want: "RRR",
			program: each("$1 $2 $4 $5 => $1 $2 $3\n$4 $5 $6\nWinner is $7\n", leagues...)},
		{name: "the first name for all", reference: league, want: "WRW",
			program: each("$1 $2 $4 $5 => $1: $3\n$4: $6\nChampion: $1\n", leagues...)},
		{name: "padded copies", reference: each("«$1»«$3»Code: $4\n", trips...), want: "RRR",
			program: each("«$1»«$3»$2 $3 $4\n", trips...)},
		{name: "in quotes", reference: each("«$1»Citation: $2\n", names...), want: "RRR",
			program: each("«$1»Cite as \"$2\"\n", names...)},
	})
}
