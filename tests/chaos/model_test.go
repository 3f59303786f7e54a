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

// specModel is a spec. Its first fields can be changed without harm, though a count only upwards and NFS only on.
type specModel struct {
	toleration int
	lean       bool
	count      int
	secondSet  bool
	nfs        bool

	manual, byHost, hdd, encrypted, newNodes bool
}

const mostDisks = 4

func (m *specModel) edit(random *rand.Rand) {
	switches := []*bool{&m.lean, &m.secondSet, &m.nfs, &m.manual, &m.byHost, &m.hdd, &m.encrypted, &m.newNodes}
	switch n := random.IntN(len(switches) + 5); {
	case n < len(switches):
		// These two are mostly off, since each keeps much else from happening.
		*switches[n] = !*switches[n] && (switches[n] != &m.manual && switches[n] != &m.newNodes || random.IntN(2) == 0)
	case n < len(switches)+2:
		m.count = 1 + random.IntN(mostDisks)
	default:
		m.toleration++
	}
}

func (m specModel) domain() string { return either(m.byHost, "host", "zone") }
func (m specModel) class() string  { return either(m.hdd, "hdd", "ssd") }

func (m specModel) yaml() string {
	return fmt.Sprintf(
		`{monDataDirHostPath: /var/lib/NAMESPACE, failureDomain: %s, resourceProfile: %s, nfs: {enable: %t},
		  rollout: {strategy: %s},
	  labelSelector: {matchLabels: {%s}}, placement: {mgr: {tolerations: [{key: t%d, operator: Exists}]}},
	  storageDeviceSets: [{portable: false, count: %d, deviceClass: %s, encrypted: %t}%s]}`,
		m.domain(), either(m.lean, "lean", "balanced"), m.nfs, either(m.manual, "Manual", "Automatic"),
		either(m.newNodes, "gen: new", ""), m.toleration, m.count, m.class(), m.encrypted,
		either(m.secondSet, ", {name: more, portable: false}", ""),
	)
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// modelOf reads a specModel back from a CephCluster, as far as it shows there.
func modelOf(ceph *cephv1.CephCluster) (m specModel) {
	sets := ceph.Spec.Storage.StorageClassDeviceSets
	mon := ceph.Spec.Resources["mon"]
	_, _ = fmt.Sscanf(ceph.Spec.Placement[cephv1.KeyMgr].Tolerations[0].Key, "t%d", &m.toleration) // every spec has it
	m.lean = mon.Requests.Cpu().MilliValue() == 500
	m.count = sets[0].Count
	m.secondSet = len(sets) > 3
	m.hdd = rook.OSDGroups(ceph)[0].DeviceClass == "hdd"
	m.encrypted = sets[0].Encrypted
	m.newNodes = ceph.Spec.Placement.All().NodeAffinity != nil
	return m
}

// checker knows which plans were approved, and nothing of how the gate decides. It sees every write.
type checker struct {
	mutex sync.Mutex
	// rolling is the namespace whose new image Rook has not finished with, and from which generation on.
	rolling      string
	rollingGen   int64
	rollingSince time.Time
	clusters     map[string]*history
	violations   []string
}

type history struct {
	// approved are the specs whose plans may still be carried out, by hash. used is the last that was.
	approved map[string]specModel
	used     string
	// automatic says that the strategy has been Automatic at some time since all was last quiet.
	automatic bool
	cluster   *cephv1.CephCluster
	domains   map[string]string
}

func (c *checker) with(namespace string, do func(*history)) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.clusters[namespace] == nil {
		c.clusters[namespace] = &history{
			approved: map[string]specModel{}, automatic: true, domains: map[string]string{},
		}
	}
	do(c.clusters[namespace])
}

func (h *history) approves(matches func(specModel) bool) bool {
	for _, m := range h.approved {
		if matches(m) {
			return true
		}
	}
	return false
}

func (c *checker) observe(body []byte) {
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
		c.with(ceph.Namespace, func(h *history) { c.checkCluster(h, ceph) })
	case "CephBlockPool", "CephFilesystem":
		c.with(object.Namespace, func(h *history) {
			was := h.domains[object.Name]
			now := object.Spec.FailureDomain + object.Spec.MetadataPool.FailureDomain
			h.domains[object.Name] = now
			if was != "" && was != now && !h.approves(func(m specModel) bool { return m.domain() == now }) {
				c.violations = append(c.violations,
					fmt.Sprintf("%s/%s went to the failure domain %s", object.Namespace, object.Name, now))
			}
		})
	}
	if err != nil {
		c.with("", func(*history) { c.violations = append(c.violations, err.Error()) })
	}
}

func (c *checker) checkCluster(h *history, ceph *cephv1.CephCluster) {
	before := h.cluster
	h.cluster = ceph
	h.used = gate.ReadRecord(ceph.Annotations).Approval
	if before == nil {
		return
	}
	was, now := modelOf(before), modelOf(ceph)
	newImage := before.Spec.CephVersion.Image != ceph.Spec.CephVersion.Image
	for what, violation := range map[string]bool{
		"has fewer disks": now.count < was.count &&
			!h.approves(func(m specModel) bool { return m.count <= now.count }),
		"has lost a device set": was.secondSet && !now.secondSet &&
			!h.approves(func(m specModel) bool { return !m.secondSet }),
		"has another device class": was.hdd != now.hdd &&
			!h.approves(func(m specModel) bool { return m.hdd == now.hdd }),
		"has another encryption": was.encrypted != now.encrypted &&
			!h.approves(func(m specModel) bool { return m.encrypted == now.encrypted }),
		"strands its mons":         now.newNodes,
		"has changed under Manual": (was != now || newImage) && !h.automatic && len(h.approved) == 0,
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
	c.with(ceph.Namespace, func(*history) {
		ours := c.rolling == ceph.Namespace && ceph.Generation >= c.rollingGen
		done = !ours || time.Since(c.rollingSince) > 1500*time.Millisecond
		if done && ours {
			c.rolling = ""
		}
	})
	return done
}
