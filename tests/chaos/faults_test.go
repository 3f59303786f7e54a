package chaos

import (
	"bytes"
	"context"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"strings"
	"sync"
	"time"
)

// faults stand between the operators and the API server.
type faults struct {
	upstream  *url.URL
	transport http.RoundTripper
	// observe gets the answer to each write of a Rook resource that succeeds.
	observe func(body []byte)

	mutex  sync.Mutex
	random *rand.Rand
	plan   faultPlan
	seen   map[string]int
}

// faultPlan is what goes wrong for now.
type faultPlan struct {
	// killAt counts down the writes. The one that makes it zero is the operator's last, and lands or not.
	killAt    int
	killLands bool
	// These are the odds that a request is refused as a conflict or as one too many, or is carried out and answered
	// with an error.
	conflict, throttle, lostAnswer float64
	// lag delays the watches of a resource.
	lag map[string]time.Duration
}

func (f *faults) set(change func(*faultPlan)) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	change(&f.plan)
}

func (f *faults) note(what string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.seen[what]++
}

const (
	killBefore = "kill before a write"
	killAfter  = "kill after a write"
	conflict   = "conflict"
	throttle   = "throttling"
	lostAnswer = "lost answer"
	staleCache = "delayed watch event"
)

func (f *faults) choose(request *http.Request) (fault string) {
	if strings.Contains(request.URL.Path, "/leases") || strings.Contains(request.URL.Path, "/events") ||
		request.URL.Query().Has("watch") {
		return ""
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	plan, writes := &f.plan, request.Method != http.MethodGet
	switch odds := f.random.Float64; {
	case writes && plan.killAt == 1 && plan.killLands:
		fault = killAfter
	case writes && plan.killAt == 1:
		fault = killBefore
	case odds() < plan.throttle:
		fault = throttle
	case writes && odds() < plan.conflict:
		fault = conflict
	case writes && odds() < plan.lostAnswer:
		fault = lostAnswer
	}
	if writes {
		plan.killAt--
	}
	return fault
}

// serve returns a server for one operator.
func (f *faults) serve(kill func()) *httptest.Server {
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(f.upstream)
			r.Out.Header.Del("Accept-Encoding")
		},
		Transport: f.transport, FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0),
		ModifyResponse: f.modifyResponse,
	}
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		fault := f.choose(request)
		if request.Method != http.MethodGet {
			// A write that has been sent lands, and is witnessed, whatever becomes of its sender. Given a context that
			// cannot be cancelled, the proxy would watch the sender's connection instead.
			ctx, cancel := context.WithCancel(context.WithoutCancel(request.Context()))
			defer cancel()
			request = request.WithContext(ctx)
		}
		if fault == "" {
			proxy.ServeHTTP(w, request)
			return
		}
		f.note(fault)
		if fault == killAfter || fault == lostAnswer {
			proxy.ServeHTTP(httptest.NewRecorder(), request)
		}
		switch fault {
		case killBefore, killAfter:
			kill()
		case throttle:
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusTooManyRequests)
		case conflict:
			w.WriteHeader(http.StatusConflict)
		default:
			w.WriteHeader(http.StatusInternalServerError)
		}
	}))
}

func (f *faults) modifyResponse(response *http.Response) error {
	switch request := response.Request; {
	case request.URL.Query().Has("watch"):
		response.Body = lagging{response.Body, f, path.Base(request.URL.Path)}
	case request.Method == http.MethodPatch && strings.Contains(request.URL.Path, "ceph.rook.io") &&
		response.StatusCode < http.StatusMultipleChoices:
		body, err := io.ReadAll(response.Body)
		if err != nil {
			return err
		}
		response.Body = io.NopCloser(bytes.NewReader(body))
		f.observe(body)
	}
	return nil
}

type lagging struct {
	io.ReadCloser
	faults   *faults
	resource string
}

func (l lagging) Read(buffer []byte) (int, error) {
	n, err := l.ReadCloser.Read(buffer)
	var lag time.Duration
	l.faults.set(func(plan *faultPlan) { lag = plan.lag[l.resource] })
	if lag > 0 {
		l.faults.note(staleCache)
		time.Sleep(lag)
	}
	return n, err
}
