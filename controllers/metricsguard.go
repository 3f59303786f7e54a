package controllers

import (
	"context"
	"crypto/sha256"
	"net/http"
	"strings"
	"time"

	"github.com/go-logr/logr"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

const (
	// A scraper that loses its right is let in for at most the first, and one that gains it waits for at most the second.
	admissionLasts, refusalLasts = time.Minute, 2 * time.Second
	reviewTimeout                = 10 * time.Second
)

// metricsGuard lets in those whom Kubernetes allows to get a path. controller-runtime has such a filter,
// but it links in gRPC, CEL and OpenTelemetry, which take a third of the operator's memory.
type metricsGuard struct {
	reviews  client.Writer
	verdicts *cache.LRUExpireCache
}

func guardMetrics(config *rest.Config, httpClient *http.Client) (metricsserver.Filter, error) {
	reviews, err := client.New(config, client.Options{HTTPClient: httpClient})
	guard := metricsGuard{reviews, cache.NewLRUExpireCache(64)}
	return func(log logr.Logger, next http.Handler) (http.Handler, error) {
		return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
			status, err := guard.judge(request)
			if err != nil {
				log.Error(err, "Cannot ask Kubernetes who may read the metrics")
			}
			if status != http.StatusOK {
				http.Error(w, http.StatusText(status), status)
				return
			}
			next.ServeHTTP(w, request)
		}), nil
	}, err
}

func (g metricsGuard) judge(request *http.Request) (status int, err error) {
	words := strings.Fields(request.Header.Get("Authorization"))
	if len(words) != 2 || !strings.EqualFold(words[0], "bearer") {
		return http.StatusUnauthorized, nil
	}
	type admission struct {
		token  [sha256.Size]byte
		action authorizationv1.NonResourceAttributes
	}
	asked := admission{sha256.Sum256([]byte(words[1])), authorizationv1.NonResourceAttributes{Verb: strings.ToLower(request.Method), Path: request.URL.Path}}
	known, _ := g.verdicts.Get(asked)
	if status, ok := known.(int); ok {
		return status, nil
	}
	if status, err = g.review(request.Context(), words[1], asked.action); status == http.StatusOK {
		g.verdicts.Add(asked, status, admissionLasts)
	} else if err == nil {
		g.verdicts.Add(asked, status, refusalLasts)
	}
	return status, err
}

func (g metricsGuard) review(ctx context.Context, token string, action authorizationv1.NonResourceAttributes) (status int, err error) {
	ctx, cancel := context.WithTimeout(ctx, reviewTimeout)
	defer cancel()
	who := &authenticationv1.TokenReview{Spec: authenticationv1.TokenReviewSpec{Token: token}}
	if err := g.reviews.Create(ctx, who); err != nil {
		return http.StatusInternalServerError, err
	}
	if !who.Status.Authenticated {
		return http.StatusUnauthorized, nil
	}
	user := who.Status.User
	may := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: user.Username, UID: user.UID, Groups: user.Groups, Extra: map[string]authorizationv1.ExtraValue{}, NonResourceAttributes: &action,
	}}
	for key, values := range user.Extra {
		may.Spec.Extra[key] = authorizationv1.ExtraValue(values)
	}
	if err := g.reviews.Create(ctx, may); err != nil {
		return http.StatusInternalServerError, err
	}
	if !may.Status.Allowed {
		return http.StatusForbidden, nil
	}
	return http.StatusOK, nil
}
