package text

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

var separators = strings.NewReplacer("-", "", "_", "", " ", "")

func fold(s string) string { return separators.Replace(strings.ToLower(s)) }

// Nearest returns the first of the candidates that are closest to word, if it is close enough to be a slip.
// Case and separators cost nothing.
func Nearest[S ~string](word string, candidates []S) (nearest S, found bool) {
	word = fold(word)
	best := typoCost*max(1, min(3, len(word)/3)) + 1
	for _, candidate := range candidates {
		folded := fold(string(candidate))
		if len(word) > len(folded)+best {
			continue
		}
		if d := distance(word, folded); d < best {
			nearest, found, best = candidate, true, d
		}
	}
	return nearest, found
}

// typoCost is the cost of one wrong letter.
const typoCost = 2

// distance takes two swapped letters for less than one wrong one: "msd" is "mds", not "osd".
func distance(a, b string) int {
	for i := 1; i < len(a) && len(a) == len(b) && a != b; i++ {
		if a[:i-1]+a[i:i+1]+a[i-1:i]+a[i+1:] == b {
			return 1
		}
	}
	return typoCost * levenshtein.ComputeDistance(a, b)
}
