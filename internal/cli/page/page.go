// Package page makes the HTML page of "roost explain": one file that loads nothing.
package page

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
)

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// Write writes the page. Users' text reaches it only as JSON, which the script shows as text.
func Write(out io.Writer, clusters []Cluster) error {
	hash := func(source string) string {
		sum := sha256.Sum256([]byte(source))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	page, err := template.New("page").Parse(markup)
	if err != nil {
		return err
	}
	return page.Execute(out, struct {
		Policy   string
		Style    template.CSS
		Script   template.JS
		Clusters []Cluster
	}{
		"default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script), template.CSS(style),
		template.JS(script), clusters,
	})
}
