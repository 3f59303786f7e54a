package cluster

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/yaml"
)

// Webhook returns the flags with which an operator serves the webhook on loopback, and the shipped configuration with
// that address in place of its Service.
func (c *Cluster) Webhook(
	ctx context.Context,
) (flags []string, _ *admissionv1.ValidatingWebhookConfiguration, _ error) {
	certificate, key, unsigned := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	address, taken := FreeAddress(ctx)
	dir, unmade := os.MkdirTemp(c.Dir, "webhook-")
	shipped, unread := os.ReadFile(Path("config", "webhook", "manifests.yaml"))
	configuration := &admissionv1.ValidatingWebhookConfiguration{}
	if err := errors.Join(unsigned, taken, unmade, unread, yaml.UnmarshalStrict(shipped, configuration)); err != nil {
		return nil, nil, err
	}
	hook := &configuration.Webhooks[0]
	hook.ClientConfig = admissionv1.WebhookClientConfig{
		URL: new("https://" + address + *hook.ClientConfig.Service.Path), CABundle: certificate,
	}
	return []string{"--webhook-bind-address", address, "--webhook-cert-dir", dir}, configuration,
		errors.Join(os.WriteFile(filepath.Join(dir, "tls.crt"), certificate, 0o600),
			os.WriteFile(filepath.Join(dir, "tls.key"), key, 0o600))
}
