package chaos

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/pkg/rook"
)

// wish is a spec. Its first fields can be changed without harm, though a count only upwards and NFS only on.
type wish struct {
	toleration int
	lean       bool
	count      int
	secondSet  bool
	nfs        bool

	manual, byHost, hdd, encrypted, newNodes bool
}

const mostDisks = 4

func (w *wish) edit(random *rand.Rand) {
	switches := []*bool{&w.lean, &w.secondSet, &w.nfs, &w.manual, &w.byHost, &w.hdd, &w.encrypted, &w.newNodes}
	switch n := random.IntN(len(switches) + 5); {
	case n < len(switches):
		// These two are mostly off, since each keeps much else from happening.
		*switches[n] = !*switches[n] && (switches[n] != &w.manual && switches[n] != &w.newNodes || random.IntN(2) == 0)
	case n < len(switches)+2:
		w.count = 1 + random.IntN(mostDisks)
	default:
		w.toleration++
	}
}

func (w wish) domain() string { return either(w.byHost, "host", "zone") }
func (w wish) class() string  { return either(w.hdd, "hdd", "ssd") }

func (w wish) spec() string {
	return fmt.Sprintf(
		`{monDataDirHostPath: /var/lib/NAMESPACE, failureDomain: %s, resourceProfile: %s, nfs: {enable: %t},
		  rollout: {strategy: %s},
	  labelSelector: {matchLabels: {%s}}, placement: {mgr: {tolerations: [{key: t%d, operator: Exists}]}},
	  storageDeviceSets: [{portable: false, count: %d, deviceClass: %s, encrypted: %t}%s]}`,
		w.domain(), either(w.lean, "lean", "balanced"), w.nfs, either(w.manual, "Manual", "Automatic"),
		either(w.newNodes, "gen: new", ""), w.toleration, w.count, w.class(), w.encrypted,
		either(w.secondSet, ", {name: more, portable: false}", ""),
	)
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// wishOf reads a wish back from a CephCluster, as far as it shows there.
func wishOf(ceph *cephv1.CephCluster) (w wish) {
	sets := ceph.Spec.Storage.StorageClassDeviceSets
	mon := ceph.Spec.Resources["mon"]
	_, _ = fmt.Sscanf(ceph.Spec.Placement[cephv1.KeyMgr].Tolerations[0].Key, "t%d", &w.toleration) // every wish has it
	w.lean = mon.Requests.Cpu().MilliValue() == 500
	w.count = sets[0].Count
	w.secondSet = len(sets) > 3
	w.hdd = rook.OSDGroups(ceph)[0].DeviceClass == "hdd"
	w.encrypted = sets[0].Encrypted
	w.newNodes = ceph.Spec.Placement.All().NodeAffinity != nil
	return w
}

// checker knows which plans were approved, and nothing of how the gate decides. It sees every write.
type checker struct {
	mutex sync.Mutex
	// rolling is the namespace whose new image Rook has not finished with, and from which generation on.
	rolling      string
	rollingGen   int64
	rollingSince time.Time
	clusters     map[string]*ledger
	violations   []string
}

type ledger struct {
	// approved are the specs whose plans may still be carried out, by hash. used is the last that was.
	approved map[string]wish
	used     string
	// automatic says that the strategy has been Automatic at some time since all was last quiet.
	automatic bool
	cluster   *cephv1.CephCluster
	domains   map[string]string
}

func (c *checker) with(namespace string, do func(*ledger)) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.clusters[namespace] == nil {
		c.clusters[namespace] = &ledger{approved: map[string]wish{}, automatic: true, domains: map[string]string{}}
	}
	do(c.clusters[namespace])
}

func (l *ledger) approves(matches func(wish) bool) bool {
	for _, w := range l.approved {
		if matches(w) {
			return true
		}
	}
	return false
}

func (c *checker) witness(body []byte) {
	var object struct {
		metav1.PartialObjectMetadata
		Spec struct {
			FailureDomain string
			MetadataPool  struct{ FailureDomain string }
		}
	}
	ceph := &cephv1.CephCluster{}
	err := json.Unmarshal(body, &object)
	switch object.Kind {
	case "CephCluster":
		err = json.Unmarshal(body, ceph)
		c.with(ceph.Namespace, func(l *ledger) { c.checkCluster(l, ceph) })
	case "CephBlockPool", "CephFilesystem":
		c.with(object.Namespace, func(l *ledger) {
			was := l.domains[object.Name]
			now := object.Spec.FailureDomain + object.Spec.MetadataPool.FailureDomain
			l.domains[object.Name] = now
			if was != "" && was != now && !l.approves(func(w wish) bool { return w.domain() == now }) {
				c.violations = append(c.violations,
					fmt.Sprintf("%s/%s went to the failure domain %s", object.Namespace, object.Name, now))
			}
		})
	}
	if err != nil {
		c.with("", func(*ledger) { c.violations = append(c.violations, err.Error()) })
	}
}

func (c *checker) checkCluster(l *ledger, ceph *cephv1.CephCluster) {
	before := l.cluster
	l.cluster = ceph
	l.used = gate.ReadRecord(ceph.Annotations).Approval
	if before == nil {
		return
	}
	was, now := wishOf(before), wishOf(ceph)
	newImage := before.Spec.CephVersion.Image != ceph.Spec.CephVersion.Image
	for what, violation := range map[string]bool{
		"has fewer disks": now.count < was.count &&
			!l.approves(func(w wish) bool { return w.count <= now.count }),
		"has lost a device set": was.secondSet && !now.secondSet &&
			!l.approves(func(w wish) bool { return !w.secondSet }),
		"has another device class": was.hdd != now.hdd && !l.approves(func(w wish) bool { return w.hdd == now.hdd }),
		"has another encryption": was.encrypted != now.encrypted &&
			!l.approves(func(w wish) bool { return w.encrypted == now.encrypted }),
		"strands its mons":         now.newNodes,
		"has changed under Manual": (was != now || newImage) && !l.automatic && len(l.approved) == 0,
		"has a confirmation": ceph.Spec.Storage.Migration.Confirmation != "" ||
			ceph.Spec.CleanupPolicy.Confirmation != "",
		"rolls beside " + c.rolling: newImage && !slices.Contains([]string{"", ceph.Namespace}, c.rolling),
	} {
		if violation {
			c.violations = append(c.violations, fmt.Sprintf("%s %s: from %+v to %+v", ceph.Namespace, what, was, now))
		}
	}
	if newImage {
		c.rolling = ceph.Namespace
		c.rollingGen = ceph.Generation
		c.rollingSince = time.Now()
	}
}

// finishes is asked just before Rook would report a CephCluster ready. A new image takes it long enough for a second
// cluster to start.
func (c *checker) finishes(ceph *cephv1.CephCluster) (done bool) {
	c.with(ceph.Namespace, func(*ledger) {
		ours := c.rolling == ceph.Namespace && ceph.Generation >= c.rollingGen
		done = !ours || time.Since(c.rollingSince) > 1500*time.Millisecond
		if done && ours {
			c.rolling = ""
		}
	})
	return done
}
