package controllers

import (
	"crypto/tls"
	"errors"
	"io/fs"
	"path/filepath"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

func metricsServing(options Options) metricsserver.Options {
	if options.SecureMetricsAddress == "" {
		return metricsserver.Options{BindAddress: options.MetricsAddress}
	}
	return metricsserver.Options{
		BindAddress: options.SecureMetricsAddress, SecureServing: true, FilterProvider: guardMetrics,
		TLSOpts: []func(*tls.Config){func(config *tls.Config) {
			config.GetCertificate = func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return certificateIn(options.MetricsCertDir) }
			// A scrape gains nothing from HTTP/2, and strangers reach this port.
			config.NextProtos = []string{"http/1.1"}
		}},
	}
}

// certificateIn reads at each handshake, since OpenShift may fill the folder only after the pod has started, and renews what is there.
func certificateIn(folder string) (*tls.Certificate, error) {
	pair, err := tls.LoadX509KeyPair(filepath.Join(folder, corev1.TLSCertKey), filepath.Join(folder, corev1.TLSPrivateKeyKey))
	if folder == "" || errors.Is(err, fs.ErrNotExist) {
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
