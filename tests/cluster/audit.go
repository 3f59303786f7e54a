package cluster

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"

	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
)

// The lease, the watches and the search for optional APIs go on whatever happens, and so are left out.
const auditPolicy = `
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
- {level: None, resources: [{group: coordination.k8s.io}]}
- {level: None, nonResourceURLs: ["*"]}
- {level: None, verbs: [watch]}
- {level: Metadata, users: ["` + operatorUser + `"]}
`

func (c *Cluster) auditLog() string { return filepath.Join(c.Dir, "audit.log") }

// Request is one of the operator's, whether or not it succeeded.
type Request struct {
	Verb string
	auditv1.ObjectReference
	// Conflict says that the API server refused it, because the operator had read an older version.
	Conflict bool
}

func (r Request) String() string {
	return fmt.Sprintf("%s %s %s", r.Verb, filepath.Join(r.Resource, r.Subresource), r.Name)
}

// IsWrite leaves out events, and the reviews by which the operator asks who may do what.
func (r Request) IsWrite() bool {
	return r.Verb != "get" && r.Verb != "list" &&
		!slices.Contains([]string{"events.k8s.io", "authentication.k8s.io", "authorization.k8s.io"}, r.APIGroup)
}

// Audit follows the API server's audit log.
type Audit struct {
	path string
	read int64
}

// Audit starts at the first request.
func (c *Cluster) Audit() *Audit { return &Audit{path: c.auditLog()} }

// Next returns the requests since the last call.
func (a *Audit) Next() ([]Request, error) {
	log, err := os.Open(a.path)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	data, err := io.ReadAll(io.NewSectionReader(log, a.read, 1<<40))
	if err != nil {
		return nil, err
	}
	data = data[:bytes.LastIndexByte(data, '\n')+1]
	a.read += int64(len(data))
	var requests []Request
	for line := range bytes.Lines(data) {
		var event struct {
			Verb           string
			ObjectRef      auditv1.ObjectReference
			ResponseStatus struct{ Code int }
		}
		if err := json.Unmarshal(line, &event); err != nil {
			return nil, err
		}
		requests = append(requests, Request{
			event.Verb, event.ObjectRef, event.ResponseStatus.Code == http.StatusConflict,
		})
	}
	return requests, nil
}

// Writes returns the operator's writes in a namespace so far. Each is a verb, a resource and a name.
// It leaves out conflicts, which change nothing and depend on how far the cache lags.
func (c *Cluster) Writes(namespace string) (writes []string, err error) {
	requests, err := c.Audit().Next()
	for _, request := range requests {
		if request.Namespace == namespace && request.IsWrite() && !request.Conflict {
			writes = append(writes, request.String())
		}
	}
	return writes, err
}
