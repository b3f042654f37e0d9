package answers

import "testing"

// A pipe does not show where a program waits, so its prompts have to be found in other ways.
func TestPromptsInAPipe(t *testing.T) {
	bank := func(menu, amount, balance string) []string {
		return each("$1 => "+menu+"$2"+balance+"$3\n"+menu,
			"3 0||0", "1 50 3 0|"+amount+menu+"|50", "1 20 1 4 3 0|"+amount+menu+amount+menu+"|24")
	}
	menu := bank("1) Pay in  3) Show  0) Quit\nChoice: ", "Amount: ", "Balance: ")
	years := []string{"2000|Yes", "1900|No", "2024|Yes", "2023|No"}
	sums := func(ask string) []string {
		return each("$1 => $2Sum: $3\n", "1 5|"+ask+"|5", "3 1 2 4|"+ask+ask+ask+"|7", "0||0", "2 9 9|"+ask+ask+"|18")
	}
	pyramid := func(ask string) []string {
		return each("$1 => "+ask+"$2", "1|#\n", "3|  #\n ##\n###\n", "9 2|"+ask+" #\n##\n")
	}
	check(t, []trial{
		{name: "no menu", reference: menu, program: bank("", "", ""), want: "RRR"},
		{name: "a menu in a box", reference: menu, want: "RRR",
			program: bank("+--------+\n* 1. In  *\n* 3. See *\n* 0. End *\n+--------+\nWell? ", "Sum? ", "You have ")},
		{name: "a prompt without a mark, shown again", reference: pyramid("Height: "), want: "RRR",
			program: pyramid("Enter a height from 1 to 8\n")},
		{name: "a prompt that runs into the picture", reference: pyramid("")[:2], want: "RR",
			program: pyramid("enter the height")[:2]},
		{name: "a prompt that runs into the answer", reference: each("$1 => $2", years...), want: "RRRR",
			program: each("$1 => Enter the year$2", years...)},
		{name: "and into a wrong one", reference: each("$1 => $2", years...), want: "RWRR",
			program: each("$1 => Enter the year$2", years[0], "1900|Yes", years[2], years[3])},
		{name: "a request for each value", reference: sums("Next one\n"), program: sums(""), want: "RRRR"},
		{name: "two answers that all runs start with", want: "UUU",
			reference: each("$1 => Yes\nNo\n$2", "2 3|", "4 5 6|Yes\n", "8 1 3 5|No\nNo\n"),
			program:   each("$1 => Es si\nEs no\n$2", "2 3|", "4 5 6|Es si\n", "8 1 3 5|Es no\nEs no\n")},
		{name: "an answer that all runs start with", want: "WWW",
			reference: each("$1 => The number is even\n$2",
				"2 4|The number is even\n", "6 1|The number is odd\n", "8|"),
			program: each("$1 => $2", "2 4|", "6 1|The number is odd\n", "8|")},
	})
}
