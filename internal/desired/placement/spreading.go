package placement

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

const preferredWeight = 100

// spreading is the rules that keep daemons of one kind apart.
type spreading struct {
	antiAffinity PodRules
	constraints  []Rule[corev1.TopologySpreadConstraint]
	// failureDomainKey is the failure domain's label, for daemons whose spread over it protects the data.
	failureDomainKey string
	// chosenAt is the layer whose antiAffinity asked for these rules, counting from 1, or 0.
	chosenAt int
	// by is the antiAffinity that changed the default, if any.
	by Source
	// topologyKey is the label that antiAffinity names, if it names one.
	topologyKey string
	// overruled says why that antiAffinity cannot have its way, if it cannot.
	overruled string
}

// replacedSpreading remembers a user's field that took the place of a spread which protects the data.
type replacedSpreading struct {
	topologyKey string
	by          Source
}

// unlessReplaced drops the parts that the same field replaces in the daemon's own key or device set.
func (s spreading) unlessReplaced(layers stack) (spreading, replacedSpreading) {
	replaced := replacedSpreading{s.failureDomainKey, s.by}
	hadTerms := len(s.antiAffinity.Required)+len(s.antiAffinity.Preferred) > 0
	hadConstraints := len(s.constraints) > 0
	// Where one layer has both antiAffinity and the raw field, both were asked for.
	for _, l := range layers[s.chosenAt:] {
		if l.daemon != "" && l.PodAntiAffinity != nil && hadTerms {
			s.antiAffinity = PodRules{}
			replaced.by = l.source("podAntiAffinity")
		}
		if l.daemon != "" && l.TopologySpreadConstraints != nil && hadConstraints {
			s.constraints = nil
			replaced.by = l.source("topologySpreadConstraints")
		}
	}
	return s, replaced
}

// defaultAntiAffinity is how each kind of daemon keeps apart when nothing is said.
func (in Input) defaultAntiAffinity(kind daemon.Kind) ocsv1.AntiAffinity {
	domain := cmp.Or(in.Topology.Key(), corev1.LabelHostname)
	switch {
	case kind == daemon.Mon && in.Topology.Stretched():
		// Rook gives each mon its zone.
		return ocsv1.AntiAffinity{Mode: ocsv1.AntiAffinityRequired, TopologyKey: corev1.LabelHostname}
	case kind == daemon.Mon && in.Topology.MonsShareDomains:
		return ocsv1.AntiAffinity{Mode: ocsv1.AntiAffinitySpread, TopologyKey: domain}
	case kind == daemon.Mon:
		return ocsv1.AntiAffinity{Mode: ocsv1.AntiAffinityRequired, TopologyKey: domain}
	case kind == daemon.MDS || kind == daemon.RGW:
		return ocsv1.AntiAffinity{Mode: ocsv1.AntiAffinityPreferred, TopologyKey: domain}
	case kind == daemon.NFS && in.Topology.FailureDomain == ocsv1.FailureDomainOSD:
		// A rolling update starts the new server first, and on a single node has nowhere else to put it.
		return ocsv1.AntiAffinity{Mode: ocsv1.AntiAffinityPreferred, TopologyKey: corev1.LabelHostname}
	default:
		return ocsv1.AntiAffinity{Mode: ocsv1.AntiAffinityRequired, TopologyKey: corev1.LabelHostname}
	}
}

// antiAffinityOf is the spreading of a daemon that antiAffinity governs.
func (in Input) antiAffinityOf(kind daemon.Kind, layers stack) spreading {
	var s spreading
	var requested ocsv1.AntiAffinity
	if in.AntiAffinity != requested && !layers.defaultsOff(true) {
		requested = in.AntiAffinity
		s.by = Source{
			Field:   keyPath(ocsv1.KeyAll).Child("antiAffinity").String(),
			Default: true,
			daemon:  kind,
			why:     "the operator's default",
		}
	}
	for i, l := range layers {
		if a := l.AntiAffinity; a != nil && *a != (ocsv1.AntiAffinity{}) {
			requested = ocsv1.AntiAffinity{
				Mode: cmp.Or(a.Mode, requested.Mode), TopologyKey: cmp.Or(a.TopologyKey, requested.TopologyKey),
			}
			s.chosenAt, s.by = i+1, l.source("antiAffinity")
		}
	}
	if layers.defaultsOff(true) && s.chosenAt == 0 {
		return s
	}
	source := func(name string) Source {
		if s.chosenAt > 0 {
			return s.by
		}
		return Source{Field: keyPath(ocsv1.PlacementKey(kind)).Child(name).String(), Default: true, daemon: kind}
	}
	if requested.Mode != ocsv1.AntiAffinityOff {
		s.topologyKey = requested.TopologyKey
	}
	defaults := in.defaultAntiAffinity(kind)
	mode := cmp.Or(requested.Mode, defaults.Mode)
	key := cmp.Or(requested.TopologyKey, defaults.TopologyKey)
	peers := in.peersOf(kind)
	if kind == daemon.Mon && defaults.TopologyKey != corev1.LabelHostname {
		s.failureDomainKey = defaults.TopologyKey
	}

	term := corev1.PodAffinityTerm{LabelSelector: peers, TopologyKey: key}
	zoned := in.Topology.Stretched() && key == corev1.LabelTopologyZone
	switch {
	case mode == ocsv1.AntiAffinityOff && (kind == daemon.Mon || kind == daemon.Mgr && in.Topology.Mgrs > 1):
		s.overruled = "Rook adds its own anti-affinity, so each pod still needs a node of its own"
	case kind == daemon.Mon && zoned:
		s.overruled = "in a stretch cluster Rook puts two in each data zone"
	case kind == daemon.Mgr && zoned, key == corev1.LabelHostname && (kind == daemon.Mon || kind == daemon.Mgr):
		// Rook already allows only one of these in each, which is as much as any mode asks.
	case kind == daemon.RGW && key == corev1.LabelHostname && mode == ocsv1.AntiAffinityPreferred:
		// Rook adds just this.
	case mode == ocsv1.AntiAffinityRequired:
		s.antiAffinity.Required = []Rule[corev1.PodAffinityTerm]{{term, source("podAntiAffinity")}}
	case mode == ocsv1.AntiAffinityPreferred:
		s.antiAffinity.Preferred = []Rule[corev1.WeightedPodAffinityTerm]{
			{corev1.WeightedPodAffinityTerm{Weight: preferredWeight, PodAffinityTerm: term}, source("podAntiAffinity")},
		}
	case mode == ocsv1.AntiAffinitySpread:
		s.constraints = []Rule[corev1.TopologySpreadConstraint]{{
			evenly(peers, key, corev1.DoNotSchedule), source("topologySpreadConstraints"),
		}}
	}
	ownSpread := func(l layer) bool { return l.daemon != "" && (l.defaultsOff || l.TopologySpreadConstraints != nil) }
	if (kind == daemon.MDS || kind == daemon.RGW) && requested.Mode == "" && !slices.ContainsFunc(layers, ownSpread) {
		s.constraints = append(s.constraints, Rule[corev1.TopologySpreadConstraint]{
			evenly(peers, corev1.LabelHostname, corev1.DoNotSchedule),
			Source{
				Field:   keyPath(ocsv1.PlacementKey(kind)).Child("topologySpreadConstraints").String(),
				Default: true,
				daemon:  kind,
			},
		})
	}
	return s
}

// preferredAntiAffinity is the spreading of a daemon that antiAffinity does not govern.
func (in Input) preferredAntiAffinity(e *catalog.Daemon, layers stack) (s spreading) {
	if e.AntiAffinity == catalog.AntiAffinityPreferred && !layers.defaultsOff(true) {
		s.antiAffinity.Preferred = []Rule[corev1.WeightedPodAffinityTerm]{{
			corev1.WeightedPodAffinityTerm{
				Weight: preferredWeight,
				PodAffinityTerm: corev1.PodAffinityTerm{
					LabelSelector: in.peersOf(e.Kind), TopologyKey: corev1.LabelHostname,
				},
			},
			Source{Field: keyPath(e.Key).Child("podAntiAffinity").String(), Default: true, daemon: e.Kind},
		}}
	}
	return s
}

func (in Input) peersOf(kind daemon.Kind) *metav1.LabelSelector {
	switch kind {
	case daemon.MDS:
		return selectorOf(oneOf(rook.LabelFilesystem, in.Filesystem))
	case daemon.RGW:
		return selectorOf(oneOf(rook.LabelObjectStore, in.ObjectStore))
	default:
		return selectorOf(oneOf(rook.LabelApp, rook.App(kind)))
	}
}

// spreadOSDs is the spreading of a device set's OSDs or prepare jobs.
func (in Input) spreadOSDs(kind daemon.Kind, deviceClass string, required []Rule[Term], layers stack) spreading {
	if layers.defaultsOff(true) {
		return spreading{}
	}
	s := spreading{failureDomainKey: in.Topology.Key()}
	source := Source{
		Field: keyPath(ocsv1.KeyOSD).Child("topologySpreadConstraints").String(), Default: true, daemon: daemon.OSD,
	}
	peers := oneOf(rook.LabelApp, rook.App(daemon.OSD))
	if kind == daemon.OSDPrepare {
		// The prepare job decides where a disk lives. Finished jobs are not counted, but their OSDs are.
		peers.Values = append(peers.Values, rook.App(daemon.OSDPrepare))
	}
	if s.failureDomainKey != "" {
		hard := evenly(selectorOf(peers, oneOf(rook.LabelDeviceClass, deviceClass)), s.failureDomainKey,
			corev1.DoNotSchedule)
		// Never on the OSD itself: Rook pins it to one domain, where a minimum would allow a single OSD.
		if kind == daemon.OSDPrepare {
			if domains := in.domainsToFill(required); domains > 1 {
				hard.MinDomains = new(int32(domains))
			}
		}
		s.constraints = append(s.constraints, Rule[corev1.TopologySpreadConstraint]{hard, source})
	}
	if s.failureDomainKey != corev1.LabelHostname {
		s.constraints = append(s.constraints, Rule[corev1.TopologySpreadConstraint]{
			evenly(selectorOf(peers), corev1.LabelHostname, corev1.ScheduleAnyway), source,
		})
	}
	return s
}

// domainsToFill returns how many failure domains new OSDs must spread over. While one domain is cordoned or lost, its
// OSDs stay Pending and do not pile up in the others. A device set that is restricted to fewer domains needs fewer.
func (in Input) domainsToFill(required []Rule[Term]) int {
	t := in.Topology
	// The rules of all and osd, and a StorageClass, say what the storage nodes are. Others choose among them.
	ownChoice := func(e requirement) bool {
		return !e.Source.Default && e.Source.daemon != "" &&
			!strings.HasPrefix(e.Source.Field, keyPath(ocsv1.KeyOSD).String()+".")
	}
	chooses := slices.ContainsFunc(required, func(term Rule[Term]) bool {
		return slices.ContainsFunc(slices.Concat(term.Value.Expressions, term.Value.Fields), ownChoice)
	})
	if usable := t.Domains(matching(t.Nodes, required)); chooses || len(usable) < len(t.Domains(t.Nodes)) {
		return min(t.DomainsPerPool(), len(usable))
	}
	return t.DomainsPerPool()
}

// evenly returns a constraint with maxSkew 1. It honours taints, so that a node which the pods cannot use does not
// count as an empty domain.
func evenly(
	peers *metav1.LabelSelector, key string, action corev1.UnsatisfiableConstraintAction,
) corev1.TopologySpreadConstraint {
	return corev1.TopologySpreadConstraint{
		MaxSkew: 1, TopologyKey: key, WhenUnsatisfiable: action, LabelSelector: peers,
		NodeTaintsPolicy: new(corev1.NodeInclusionPolicyHonor),
	}
}

func oneOf(key string, values ...string) metav1.LabelSelectorRequirement {
	return metav1.LabelSelectorRequirement{Key: key, Operator: metav1.LabelSelectorOpIn, Values: values}
}

func selectorOf(requirements ...metav1.LabelSelectorRequirement) *metav1.LabelSelector {
	return &metav1.LabelSelector{MatchExpressions: requirements}
}
