package cluster

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

const operatorUser = "system:serviceaccount:roost-system:roost-operator"

// Operator is a running bin/roost-operator.
type Operator struct {
	*Process
	metrics, probes string
}

// StartOperator runs the operator with no RBAC permissions but those that Roost ships, and waits until it is ready.
func (c *Cluster) StartOperator(ctx context.Context, flags ...string) (*Operator, error) {
	kubeconfig, err := c.OperatorKubeconfig()
	if err != nil {
		return nil, err
	}
	return c.StartOperatorAs(ctx, kubeconfig, flags...)
}

// StartOperatorAs is StartOperator with another account.
func (c *Cluster) StartOperatorAs(ctx context.Context, kubeconfig string, flags ...string) (*Operator, error) {
	o, err := c.LaunchOperator(ctx, kubeconfig, flags...)
	if err != nil {
		return nil, err
	}
	if err := Eventually(ctx, func() error { return o.Probe(ctx, "/readyz") }); err != nil {
		output, _ := os.ReadFile(o.Log)
		return nil, fmt.Errorf("the operator did not start: %w\n%s", err, output)
	}
	return o, nil
}

// OperatorKubeconfig returns the path of a new kubeconfig for the operator's account.
func (c *Cluster) OperatorKubeconfig() (string, error) {
	return c.WriteKubeconfig(fmt.Sprint("operator-", len(c.processes)), envtest.User{Name: operatorUser})
}

// LaunchOperator runs the operator, and does not wait for it. Unless the flags ask for HTTPS, its metrics are plain,
// for Series.
func (c *Cluster) LaunchOperator(ctx context.Context, kubeconfig string, flags ...string) (_ *Operator, err error) {
	o := &Operator{}
	for _, address := range []*string{&o.metrics, &o.probes} {
		if *address, err = FreeAddress(ctx); err != nil {
			return nil, err
		}
	}
	own := []string{
		"--kubeconfig", kubeconfig, "--leader-election-namespace=roost-system", "--health-probe-bind-address", o.probes,
	}
	if !slices.Contains(flags, "--secure-metrics-bind-address") {
		own = append(own, "--metrics-bind-address", o.metrics)
	}
	program := cmp.Or(c.OperatorProgram, os.Getenv("ROOST_OPERATOR"), Path("bin", "roost-operator"))
	o.Process, err = c.Run(program, append(own, flags...)...)
	if err != nil {
		return nil, fmt.Errorf("run \"make build\" first: %w", err)
	}
	return o, nil
}

// FreeAddress returns a loopback address on which nothing listens.
func FreeAddress(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

// Probe asks one of the health probes.
func (o *Operator) Probe(ctx context.Context, path string) error {
	_, err := Fetch(ctx, "http://"+o.probes+path)
	return err
}

// MetricsURL is where the operator serves its metrics.
func (o *Operator) MetricsURL() string { return "http://" + o.metrics + "/metrics" }

// Series scrapes the operator, and returns the series that contain all the given texts.
func (o *Operator) Series(ctx context.Context, containing ...string) ([]string, error) {
	page, err := Fetch(ctx, o.MetricsURL())
	return slices.DeleteFunc(strings.Split(page, "\n"), func(line string) bool {
		return strings.HasPrefix(line, "#") ||
			slices.ContainsFunc(containing, func(text string) bool { return !strings.Contains(line, text) })
	}), err
}

// Fetch gets a page.
func Fetch(ctx context.Context, url string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s: %s", url, response.Status, body)
	}
	return string(body), err
}

// May reports whether a user may do something, given as the arguments of "kubectl auth can-i".
func (c *Cluster) May(ctx context.Context, user string, action ...string) (bool, error) {
	answer, err := c.Kubectl(ctx, slices.Concat([]string{"auth", "can-i", "--as", user}, action)...)
	if strings.HasSuffix(answer, "no\n") {
		return false, nil
	}
	return err == nil, err
}

// Token returns one of a service account's.
func (c *Cluster) Token(ctx context.Context, namespace, account string) (string, error) {
	token, err := c.Kubectl(ctx, "create", "token", account, "--namespace", namespace)
	return strings.TrimSpace(token), err
}

// Scrape asks for metrics over HTTPS, as the owner of a token or as nobody.
func Scrape(ctx context.Context, address, token string, trust *tls.Config) (status int, body string, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://"+address+"/metrics", nil)
	if err != nil {
		return 0, "", err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := (&http.Client{
		Transport: &http.Transport{TLSClientConfig: trust, DisableKeepAlives: true}, Timeout: Patience,
	}).Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	return response.StatusCode, string(page), err
}

// AllowSecrets binds the role that an external Ceph needs.
func (c *Cluster) AllowSecrets(ctx context.Context, namespace string) error {
	_, err := c.Kubectl(ctx, "create", "rolebinding", "secrets", "--namespace", namespace, "--clusterrole",
		"roost-operator-secrets", "--user", operatorUser)
	return err
}
