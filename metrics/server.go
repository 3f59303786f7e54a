package metrics

import (
	"crypto/tls"
	"errors"
	"io/fs"
	"path/filepath"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/metrics/filters"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

// SecureServer returns the options of an HTTPS metrics server that admits the clients which RBAC allows.
// The directory may get tls.crt and tls.key at any time. Until then the certificate is self-signed.
func SecureServer(address, certDir string) metricsserver.Options {
	return metricsserver.Options{
		BindAddress:    address,
		SecureServing:  true,
		FilterProvider: filters.WithAuthenticationAndAuthorization,
		TLSOpts: []func(*tls.Config){func(config *tls.Config) {
			config.GetCertificate = func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
				return certificateIn(certDir)
			}
			// A scrape gains nothing from HTTP/2, and unauthenticated clients reach this port.
			config.NextProtos = []string{"http/1.1"}
		}},
	}
}

// certificateIn reads at each handshake, since OpenShift may fill the directory only after the pod has started, and
// renews what is there.
func certificateIn(dir string) (*tls.Certificate, error) {
	pair, err := tls.LoadX509KeyPair(filepath.Join(dir, corev1.TLSCertKey), filepath.Join(dir, corev1.TLSPrivateKeyKey))
	if dir == "" || errors.Is(err, fs.ErrNotExist) {
		pair, err = selfSigned()
	}
	return &pair, err
}

var selfSigned = sync.OnceValues(func() (tls.Certificate, error) {
	certificate, key, err := cert.GenerateSelfSignedCertKey("localhost", nil, nil)
	if err != nil {
		return tls.Certificate{}, err
	}
	return tls.X509KeyPair(certificate, key)
})
