// Package text shapes lists and numbers for messages.
package text

import (
	"fmt"
	"strings"

	"al.essio.dev/pkg/shellescape"
)

const longestList = 5

// List joins names as prose, and counts those past the first few so that a message stays short.
func List[S ~string](names []S) string {
	words := make([]string, 0, longestList+1)
	for _, name := range names[:min(len(names), longestList)] {
		words = append(words, string(name))
	}
	if more := len(names) - longestList; more > 0 {
		words = append(words, fmt.Sprintf("%d more", more))
	}
	return All(words)
}

// All is List with every name.
func All[S ~string](names []S) string {
	var prose strings.Builder
	for i, name := range names {
		switch {
		case i == 0:
		case i == len(names)-1:
			prose.WriteString(" and ")
		default:
			prose.WriteString(", ")
		}
		prose.WriteString(string(name))
	}
	return prose.String()
}

// Count gives a number with its noun: "1 zone", "3 zones".
func Count[S ~string](n int, noun S) string {
	if n == 1 {
		return fmt.Sprintf("1 %s", noun)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Truncate cuts s to at most limit bytes, and shows that it did.
func Truncate(s string, limit int) string {
	const ellipsis = "..."
	if len(s) <= limit {
		return s
	}
	return strings.ToValidUTF8(s[:limit-len(ellipsis)], "") + ellipsis
}

// Command quotes words for a shell, in lines that fit a terminal.
func Command(words []string) string {
	const width = 72
	command, column := "", 0
	for i, word := range words {
		word = shellescape.Quote(word)
		switch {
		case i == 0:
		case column+len(word) >= width:
			command, column = command+" \\\n  ", 2
		default:
			command, column = command+" ", column+1
		}
		command, column = command+word, column+len(word)
	}
	return command
}
