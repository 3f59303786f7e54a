// Command findingspage prints docs/findings.md from the comments of the file of reasons that it is given.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
	"regexp"
	"strings"
)

const introduction = `# Findings

<!-- Generated from pkg/finding/reasons.go by "make generate". -->

A finding has a severity, a stable reason, the field to look at, and a message with the remediation. Some also have a
fix to paste. With an **error** in the spec, the operator changes no managed resource. An error about
[whether the pods fit](scheduling.md) fails ` + "`roost check`" + `, and does not stop the operator. One about harm
[holds that part of the edit](operations.md#what-is-held).
`

var form = regexp.MustCompile(`^\w+ \(([a-z ]+)\): (.+) Fix: (.+)$`)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: findingspage pkg/finding/reasons.go")
	}
	file, err := parser.ParseFile(token.NewFileSet(), os.Args[1], nil, parser.ParseComments)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(introduction)
	for _, declaration := range file.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.CONST {
			fmt.Printf("\n## %s\n\n| Reason | Severity | Meaning | Fix |\n|---|---|---|---|\n",
				strings.TrimSuffix(oneLine(group.Doc), "."))
			for _, spec := range group.Specs {
				printRow(spec.(*ast.ValueSpec)) //nolint:forcetypeassert // a const declaration has no other kind
			}
		}
	}
}

func printRow(reason *ast.ValueSpec) {
	parts := form.FindStringSubmatch(oneLine(reason.Doc))
	name, isLiteral := reason.Values[0].(*ast.BasicLit)
	if parts == nil || !isLiteral {
		log.Fatalf("%s needs a comment of the form \"NAME (SEVERITY): MEANING Fix: FIX\"", reason.Names[0])
	}
	fmt.Printf("| `%s` | %s |\n", strings.Trim(name.Value, `"`), strings.Join(parts[1:], " | "))
}

func oneLine(comment *ast.CommentGroup) string {
	return strings.Join(strings.Fields(comment.Text()), " ")
}
