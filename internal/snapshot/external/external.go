// Package external reads the Secret that describes an external Ceph: the output of Rook's script
// create-external-cluster-resources.py. Nothing that it reports has any of the Secret's values in it.
package external

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

// The Secret's name and key are those that ocs-operator reads.
const (
	SecretName = "rook-ceph-external-cluster-details"
	SecretKey  = "external_cluster_details"
)

// Details is what the Secret says. Its JSON has no key, so it can go into a dump.
type Details struct {
	Connection `json:",inline"`
	// Missing says that there is no such Secret. Problem is why it is of no use.
	Missing bool   `json:"missing,omitempty"`
	Problem string `json:"problem,omitempty"`
	// ForbiddenTo is the operator's account, as NAMESPACE:NAME, if that may not read it. It then counts as missing.
	ForbiddenTo string `json:"-"`
	// ForeignMonSecret says that the namespace has no CephCluster, and yet a Secret of Rook's for one.
	ForeignMonSecret bool `json:"occupied,omitempty"`
	// Skipped are the entries that Roost does not act on.
	Skipped []string `json:"skipped,omitempty"`
	// MissingSecrets are the Secrets that its StorageClasses name, and that it has no entry for.
	MissingSecrets []string `json:"missingSecrets,omitempty"`
	// NodeKeyType is aes256k if a key with which nodes mount volumes has that type.
	NodeKeyType ocsv1.KeyType `json:"nodeKeyType,omitempty"`
	// Objects are the Secrets and ConfigMaps that Rook and the CSI drivers read.
	Objects []Entry `json:"-"`
}

// Entry is one of the script's list.
type Entry struct {
	Kind Kind   `json:"kind"`
	Name string `json:"name"`
	Data Data   `json:"data"`
}

// Kind is that of an entry.
type Kind string

// The kinds that are given to Rook.
const (
	Secret    Kind = "Secret"
	ConfigMap Kind = "ConfigMap"
)

// Data may have keys. It does not print, and does not encode.
type Data map[string]string

// Format hides it from logs and messages.
func (Data) Format(out fmt.State, _ rune) { _, _ = fmt.Fprint(out, "REDACTED") }

// MarshalJSON hides it from structured logs.
func (Data) MarshalJSON() ([]byte, error) { return []byte(`"REDACTED"`), nil }

// Read takes the Secret, which is nil if there is none.
func Read(secret *corev1.Secret) Details {
	if secret == nil {
		return Details{Missing: true}
	}
	content, has := secret.Data[SecretKey]
	if written, isText := secret.StringData[SecretKey]; isText {
		content, has = []byte(written), true
	}
	if !has {
		return Details{Problem: "it has no key " + SecretKey + ", as it gets from --from-file " + SecretKey + "=FILE"}
	}
	var d Details
	entries, err := parse(content)
	for i := 0; i < len(entries) && err == nil; i++ {
		err = d.addEntry(entries[i])
	}
	if err = cmp.Or(err, d.check()); err != nil {
		return Details{Problem: err.Error()}
	}
	d.MissingSecrets = slices.DeleteFunc(d.ClassSecrets(), func(name string) bool {
		return slices.ContainsFunc(d.Objects, func(e Entry) bool { return e.Kind == Secret && e.Name == name })
	})
	return d
}

var listStart = regexp.MustCompile(`(?m)^[ \t]*\[\s*\{`)

// parse does not pass on the decoder's words, which quote the input.
func parse(content []byte) ([]Entry, error) {
	content, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	var entries []Entry
	// The script prints its warnings before the list, and to the same place.
	if start := listStart.FindIndex(content); start != nil {
		content = slices.Concat(bytes.Repeat([]byte(" "), start[0]), content[start[0]:])
	}
	if err == nil {
		err = json.Unmarshal(content, &entries)
	}
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		return nil, fmt.Errorf(
			"its JSON is invalid at byte %d; it must be the script's whole output and nothing else, encoded in "+
				"base64 once", syntax.Offset,
		)
	} else if err != nil {
		return nil, errors.New("it is not a JSON list of entries with a name, a kind and text under data")
	}
	seen := map[[2]string]bool{}
	for i, e := range entries {
		id := [2]string{string(e.Kind), e.Name}
		// Pool names, which may have underscores, are part of some.
		if !plainName.MatchString(e.Name) || !plainName.MatchString(string(e.Kind)) || seen[id] {
			return nil, fmt.Errorf("entry %d lacks a name or a kind of its own", i+1)
		}
		seen[id] = true
	}
	return entries, nil
}

var plainName = regexp.MustCompile(`^[\w.-]{1,253}$`)

func (d *Details) addEntry(e Entry) error {
	isClass := e.Kind == "StorageClass"
	switch {
	case e.Kind == Secret || e.Kind == ConfigMap:
		return d.addObject(e)
	case e.Kind == "CephCluster" && e.Name == "monitoring-endpoint":
		return d.addMgrs(e.Data)
	case e.Kind == "CephBlockPoolRadosNamespace":
		d.RadosNamespace = e.Data["radosNamespaceName"]
		if len(validation.IsDNS1123Label(d.RadosNamespace)) > 0 {
			return errors.New("its radosNamespaceName may have only lower-case letters, digits and dashes")
		}
	case isClass && (e.Name == "ceph-rbd" || strings.HasPrefix(e.Name, "ceph-rbd-rados-namespace")):
		d.Block = e.Data
		return e.require("pool")
	case isClass && e.Name == "cephfs":
		d.Files = e.Data
		return e.require("fsName")
	case isClass && e.Name == "ceph-rgw":
		return d.addGateway(e.Data["endpoint"])
	default:
		d.Skipped = append(d.Skipped, string(e.Kind)+" "+e.Name)
	}
	return nil
}

func (e Entry) require(keys ...string) error {
	for _, key := range keys {
		if e.Data[key] == "" {
			return fmt.Errorf("its entry %s has no %s", e.Name, key)
		}
	}
	return nil
}

// writableName keeps whoever may write the one Secret from having Roost write any other.
var writableName = regexp.MustCompile(`^(rook-(ceph|csi)-.+|rgw-admin-ops-user|ceph-rgw-tls-cert|` +
	`external-cluster-user-command)$`)

func (d *Details) addObject(e Entry) error {
	switch {
	case !writableName.MatchString(e.Name) || e.Name == SecretName:
		d.Skipped = append(d.Skipped, string(e.Kind)+" "+e.Name)
		return nil
	case len(validation.IsDNS1123Subdomain(e.Name)) > 0:
		return fmt.Errorf("no %s can have the name %s; run the script with --alias-rbd-data-pool-name", e.Kind, e.Name)
	case e.Name == MonSecret:
		d.FSID = e.Data["fsid"]
	case e.Name == MonEndpoints:
		d.Msgr2 = strings.Contains(e.Data["data"], ":3300")
	case e.Name == "ceph-rgw-tls-cert":
		d.GatewayCertificate = e.Name
	case nodeSecret.MatchString(e.Name) && isAES256K(cmp.Or(e.Data["userKey"], e.Data["adminKey"])):
		d.NodeKeyType = ocsv1.KeyTypeAES256K
	}
	d.Objects = append(d.Objects, e)
	return nil
}

var nodeSecret = regexp.MustCompile(`^rook-csi-(rbd|cephfs)-node`)

// isAES256K reads the type of a cephx key, which is its first two bytes.
func isAES256K(key string) bool {
	const aes256k = 2
	decoded, err := base64.StdEncoding.DecodeString(key)
	return err == nil && len(decoded) >= 2 && binary.LittleEndian.Uint16(decoded) == aes256k
}

func (d *Details) addMgrs(data Data) error {
	d.Mgrs = strings.Fields(strings.ReplaceAll(data["MonitoringEndpoint"], ",", " "))
	port, err := strconv.ParseUint(cmp.Or(data["MonitoringPort"], "0"), 10, 16)
	d.MetricsPort = uint16(port)
	if err != nil || slices.ContainsFunc(d.Mgrs, func(ip string) bool { return net.ParseIP(ip) == nil }) {
		return errors.New("its entry monitoring-endpoint needs IP addresses and a port")
	}
	return nil
}

func (d *Details) addGateway(endpoint string) error {
	host, digits, err := net.SplitHostPort(strings.TrimSpace(endpoint))
	port, notANumber := strconv.ParseUint(digits, 10, 16)
	if err != nil || notANumber != nil || port == 0 ||
		net.ParseIP(host) == nil && len(validation.IsDNS1123Subdomain(strings.ToLower(host))) > 0 {
		return errors.New("the endpoint of its entry ceph-rgw is not HOST:PORT")
	}
	d.GatewayHost, d.GatewayPort = host, int32(port)
	return nil
}

// monAddresses has the form of "a=192.0.2.1:6789,b=[2001:db8::1]:3300".
var monAddresses = regexp.MustCompile(`^([\w.-]+=[^\s,=]+:\d+(,|$))+$`)

func (d *Details) check() error {
	type part struct {
		kind Kind
		name string
		keys []string
	}
	user := []string{"userID", "userKey"}
	needed := []part{
		{ConfigMap, MonEndpoints, []string{"data"}}, {Secret, MonSecret, []string{"fsid"}},
		{Secret, OperatorSecret, user},
	}
	for _, class := range []Data{d.Block, d.Files} {
		for _, key := range slices.Sorted(maps.Keys(class)) {
			// The Secret must be there, whatever its keys are called: older scripts name those of CephFS otherwise.
			if strings.HasSuffix(key, "-secret-name") && writableName.MatchString(class[key]) {
				needed = append(needed, part{Secret, class[key], nil})
			}
		}
	}
	if d.GatewayHost != "" {
		needed = append(needed, part{Secret, "rgw-admin-ops-user", []string{"accessKey", "secretKey"}})
	}
	for _, p := range needed {
		i := slices.IndexFunc(d.Objects, func(e Entry) bool { return e.Kind == p.kind && e.Name == p.name })
		if i < 0 {
			return fmt.Errorf("it has no entry for the %s %s", p.kind, p.name)
		}
		if err := d.Objects[i].require(p.keys...); err != nil {
			return err
		}
		if data := d.Objects[i].Data; strings.ContainsAny(data["userKey"], " \t\r\n") {
			return fmt.Errorf("the userKey of its entry %s has white space in it", p.name)
		} else if p.kind == ConfigMap && !monAddresses.MatchString(data["data"]) {
			return fmt.Errorf("the data of its entry %s is not NAME=HOST:PORT", p.name)
		}
	}
	if d.RadosNamespace != "" && d.Block == nil {
		return errors.New("it has a RADOS namespace and no StorageClass for it")
	}
	return nil
}

// Annotations tell Rook which Secret is which, where their names are not the usual ones.
func (e Entry) Annotations() map[string]string {
	for prefix, role := range map[string]string{
		"rook-csi-rbd-provisioner":    "RBDProvisioner",
		"rook-csi-rbd-node":           "RBDNode",
		"rook-csi-cephfs-provisioner": "CephFSProvisioner",
	} {
		if strings.HasPrefix(e.Name, prefix) {
			return map[string]string{"csi.rook.io/" + role + "Secret": "true"}
		}
	}
	return nil
}
