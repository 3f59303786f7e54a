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
	// These are a tiny quota, a low memory limit, an option that Roost does not know, and disks of 8Ti for 512Gi.
	quota, lowLimit, option, hugeDisks bool
}

const mostDisks = 4

func (m *specModel) edit(random *rand.Rand) {
	switches := []*bool{
		&m.lean, &m.secondSet, &m.nfs, &m.manual, &m.byHost, &m.hdd, &m.encrypted, &m.newNodes, &m.quota, &m.lowLimit,
		&m.option, &m.hugeDisks,
	}
	switch n := random.IntN(len(switches) + 7); {
	case n < len(switches):
		// These two are mostly off, since each keeps much else from happening.
		*switches[n] = !*switches[n] && (switches[n] != &m.manual && switches[n] != &m.newNodes || random.IntN(2) == 0)
	case n < len(switches)+2:
		m.count = 1 + random.IntN(mostDisks)
	default:
		m.toleration++
	}
	// Settings for a pool whose device class has no OSD are an error.
	m.quota = m.quota && !m.hdd
}

func (m specModel) domain() string { return either(m.byHost, "host", "zone") }
func (m specModel) class() string  { return either(m.hdd, "hdd", "ssd") }

func (m specModel) yaml() string {
	return fmt.Sprintf(
		`{monDataDirHostPath: /var/lib/NAMESPACE, failureDomain: %s, resourceProfile: %s, nfs: {enable: %t},
		  rollout: {strategy: %s},
	  labelSelector: {matchLabels: {%s}}, placement: {mgr: {tolerations: [{key: t%d, operator: Exists}]}},
	  storageDeviceSets: [{portable: false, count: %d, deviceClass: %s, encrypted: %t,
	    dataPVCTemplate: {spec: {resources: {requests: {storage: %s}}}}}%s],
	  %s managedResources: {%s cephCluster: {cephConfig: {osd: {%s}}}}}`,
		m.domain(), either(m.lean, "lean", "balanced"), m.nfs, either(m.manual, "Manual", "Automatic"),
		either(m.newNodes, "gen: new", ""), m.toleration, m.count, m.class(), m.encrypted,
		either(m.hugeDisks, "8Ti", "512Gi"), either(m.secondSet, ", {name: more, portable: false}", ""),
		either(m.lowLimit, "resources: {mgr: {limits: {memory: 400Mi}}},", ""),
		either(m.quota, "cephBlockPools: {poolSpec: {quotas: {maxSize: 1Mi}}},", ""),
		either(m.option, `"osd heartbeat grace": "1"`, `osd_max_scrubs: "2"`),
	)
}

// inCephCluster returns the spec without what modelOf cannot read back.
func (m specModel) inCephCluster() specModel {
	m.nfs, m.manual, m.byHost, m.quota = false, false, false, false
	return m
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
	m.hugeDisks = sets[0].VolumeClaimTemplates[0].Spec.Resources.Requests.Storage().Value() > 1<<40
	m.lowLimit = new(ceph.Spec.Resources["mgr"].Limits["memory"]).Value() == 400<<20
	m.option = ceph.Spec.CephConfig["osd"]["osd_max_scrubs"] == ""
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
	// approved are the specs whose plans may still be carried out, by hash.
	approved map[string]specModel
	// submitted has each spec that there has been, as far as a CephCluster shows it.
	submitted map[specModel]bool
	hasQuota  bool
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
			approved: map[string]specModel{}, submitted: map[specModel]bool{}, automatic: true,
			domains: map[string]string{},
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
			Quotas        struct{ MaxSize string }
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
			if object.Name == "storage-cephblockpool" {
				had := h.hasQuota
				h.hasQuota = object.Spec.Quotas.MaxSize == "1Mi"
				if h.hasQuota && !had && !h.approves(func(m specModel) bool { return m.quota }) {
					c.violations = append(c.violations, object.Namespace+" has a quota")
				}
			}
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
	if before != nil && before.UID == ceph.UID && before.Generation > ceph.Generation {
		return
	}
	h.cluster = ceph
	if before == nil {
		return
	}
	if before.UID != ceph.UID {
		c.endRollout(ceph.Namespace)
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
		"has other disks": was.hugeDisks != now.hugeDisks &&
			!h.approves(func(m specModel) bool { return m.hugeDisks == now.hugeDisks }),
		"has a low limit": now.lowLimit && !was.lowLimit &&
			!h.approves(func(m specModel) bool { return m.lowLimit }),
		"has an unknown option": now.option && !was.option &&
			!h.approves(func(m specModel) bool { return m.option }),
		"has a part of an edit":    !h.submitted[now],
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

// endRollout is for a CephCluster that is deleted, and so loses the rollout lock.
func (c *checker) endRollout(namespace string) {
	if c.rolling == namespace {
		c.rolling = ""
	}
}

// finishes is asked just before Rook would report a CephCluster ready. A new image takes it long enough for a second
// cluster to start.
func (c *checker) finishes(ceph *cephv1.CephCluster) (done bool) {
	c.with(ceph.Namespace, func(h *history) {
		// Rook may read a write before its answer has passed the checker.
		if h.cluster != nil && h.cluster.UID == ceph.UID && h.cluster.Generation < ceph.Generation {
			c.checkCluster(h, ceph.DeepCopy())
		}
		ours := c.rolling == ceph.Namespace && ceph.Generation >= c.rollingGen
		done = !ours || time.Since(c.rollingSince) > 1500*time.Millisecond
		if done && ours {
			c.rolling = ""
		}
	})
	return done
}
