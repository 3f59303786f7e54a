package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/cli/overview"
	"github.com/roost-operator/roost/internal/report/health"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// These keep the status to one screen. JSON has everything.
const (
	mostChecks  = 3
	mostUsable  = 3
	mostDomains = 6
	mostDown    = 4
	// staleAfter is several of Rook's polls of Ceph.
	staleAfter = 5 * time.Minute
)

// row writes a paragraph with a title in the margin.
func (s *screen) row(title string, look style, format string, args ...any) {
	const margin = 12
	var body screen
	body.coloured = s.coloured
	body.paragraph(margin, look, format, args...)
	s.WriteString(fmt.Sprintf("%-*s", margin, title) + body.String()[min(margin, body.Len()):])
}

func (s *screen) more(left int) {
	if left > 0 {
		s.row("", faint, "and %d more, which -o json lists", left)
	}
}

func (s *screen) overview(about subject, o overview.Overview, live bool) {
	switch o.Phase {
	case "":
		s.item(0, bold, "%s", about)
	case ocsv1.PhaseReady:
		s.item(0, bold, "%s: %s", about, o.Phase)
	default:
		s.item(0, bold, "%s: %s (%s)", about, o.Phase, o.Reason)
		if o.Message != "" && len(o.Held) == 0 && (len(o.Steps) == 0 || o.Phase != ocsv1.PhaseProgressing) {
			s.paragraph(0, plain, "%s", text.Truncate(o.Message, 2*width))
		}
	}
	s.steps(o.Steps)
	// The health and the daemons of a Ceph that is being created say little.
	if !o.IsNew {
		s.running(about, o, live)
	}
	s.work(about, o)
	s.findingCounts(about, o)
}

func (s *screen) steps(steps []overview.Step) {
	looks := map[overview.StepState]style{overview.Done: green, overview.Waiting: yellow, overview.Later: faint}
	for _, step := range steps {
		name := step.Name
		if step.Total > 1 {
			name += fmt.Sprintf(" (%d of %d)", min(step.Up, step.Total), step.Total)
		}
		s.row("  "+string(step.State), looks[step.State], "%s", name)
		if step.WaitsFor != "" {
			s.row("", plain, "%s", text.Truncate(step.WaitsFor, 4*width))
		}
	}
}

func (s *screen) running(about subject, o overview.Overview, live bool) {
	s.health(o.Health, live)
	s.capacity(o.Capacity)
	s.row("Versions", plain, "Ceph %s, Rook %s", cmp.Or(text.All(o.Versions.Ceph), "unknown"),
		cmp.Or(o.Versions.Rook, "unknown"))
	s.domains(o)
	s.downDaemons(about, o.Down, len(o.Operations) == 0)
	if !o.External && slices.ContainsFunc(o.Health.Checks, isOSDDown) &&
		!slices.ContainsFunc(o.Down, func(d overview.DownDaemon) bool { return d.ID != nil }) {
		s.row("Down", red, "Ceph has reported an OSD down, although every OSD's pod is ready. If this lasts, "+
			"\"ceph osd tree down\" names it.")
	}
	s.drivers(o.CSI)
}

func isOSDDown(check finding.Finding) bool { return check.Code == "OSD_DOWN" }

func (s *screen) findingCounts(about subject, o overview.Overview) {
	var counts []string
	if o.Errors > 0 {
		counts = append(counts, text.Count(o.Errors, finding.Error))
	}
	if o.Warnings > 0 {
		counts = append(counts, text.Count(o.Warnings, finding.Warning))
	}
	if len(counts) > 0 {
		s.row("Findings", yellow, "%s. Run \"roost check -n %s\".", text.All(counts), about.Namespace)
	}
}

func (s *screen) health(h overview.Health, live bool) {
	checks := slices.DeleteFunc(slices.Clone(h.Checks),
		func(f finding.Finding) bool { return f.Severity == finding.Info })
	switch {
	case h.Status == "":
		s.row("Health", yellow, "Ceph has not reported its health.")
	case h.Status == health.Err:
		s.row("Health", red, "Ceph has an error (%s).", h.Status)
	case len(checks) > 0:
		s.row("Health", yellow, "Ceph needs attention (%s).", h.Status)
	case len(h.Checks) > 0:
		s.row("Health", green, "Ceph is healthy. Its warnings are advisory; \"roost check\" lists them.")
	default:
		s.row("Health", green, "Ceph is healthy (%s).", h.Status)
	}
	if checked, err := time.Parse(time.RFC3339, h.CheckedAt); err == nil && !live {
		s.row("", faint, "That is from %s.", h.CheckedAt)
	} else if err == nil && time.Since(checked) > staleAfter {
		s.row("", yellow, "That is from %s. Check that Rook's operator is running.", h.CheckedAt)
	}
	// The others follow from the OSDs that are down.
	if slices.ContainsFunc(checks, isOSDDown) {
		checks = slices.DeleteFunc(checks, func(f finding.Finding) bool { return health.IsDomainDown(f.Code) })
	}
	slices.SortStableFunc(checks, func(a, b finding.Finding) int { return cmp.Compare(health.Rank(a), health.Rank(b)) })
	for _, check := range checks[:min(len(checks), mostChecks)] {
		s.row("", plain, "%s", strings.Replace(check.Message, " "+health.SeeOSDs, "", 1))
	}
	s.more(len(checks) - mostChecks)
}

func (s *screen) capacity(c overview.Capacity) {
	if c.RawBytes == 0 {
		s.row("Capacity", plain, "Ceph has not reported its capacity.")
	} else {
		s.row("Capacity", plain, "%s of %s raw is used (%.0f%%).", text.Bytes(float64(c.UsedBytes)),
			text.Bytes(float64(c.RawBytes)), 100*float64(c.UsedBytes)/float64(c.RawBytes))
	}
	for _, u := range c.Usable[:min(len(c.Usable), mostUsable)] {
		line := fmt.Sprintf("%s in all is usable with %s", text.Bytes(float64(u.Bytes)), text.Count(u.Size, "replica"))
		if u.DataChunks > 0 {
			line = fmt.Sprintf("%s in all is usable with %d+%d chunks", text.Bytes(float64(u.Bytes)), u.DataChunks,
				u.Size-u.DataChunks)
		}
		if u.DeviceClass != "" {
			line += " on " + u.DeviceClass
		}
		if u.FreeBytes != nil {
			line += "; " + text.Bytes(float64(*u.FreeBytes)) + " is free"
		}
		s.row("", plain, "%s.", line)
	}
	s.more(len(c.Usable) - mostUsable)
}

// domains shows those first that have a daemon down, and sums up the rest if there are many.
func (s *screen) domains(o overview.Overview) {
	if len(o.Domains) == 0 && o.External {
		s.row("Daemons", plain, "Ceph is external, and its daemons run elsewhere.")
		return
	}
	if len(o.Domains) == 0 {
		s.row("Daemons", plain, "None is known.")
		return
	}
	rows := slices.Clone(o.Domains)
	if len(rows) > mostDomains {
		slices.SortStableFunc(rows, func(a, b overview.Domain) int {
			return cmp.Compare(strconv.FormatBool(b.HasDown()), strconv.FormatBool(a.HasDown()))
		})
		rest := overview.Domain{Name: fmt.Sprint(len(rows)-mostDomains+1, " more"),
			Daemons: map[daemon.Kind]overview.Count{}}
		for _, domain := range rows[mostDomains-1:] {
			for kind, c := range domain.Daemons {
				rest.Daemons[kind] = overview.Count{Up: rest.Daemons[kind].Up + c.Up,
					Total: rest.Daemons[kind].Total + c.Total}
			}
		}
		rows = append(rows[:mostDomains-1], rest)
	}
	kinds := slices.DeleteFunc(slices.Clone(overview.Kinds), func(kind daemon.Kind) bool {
		return !slices.ContainsFunc(rows, func(d overview.Domain) bool { return d.Daemons[kind].Total > 0 })
	})
	level := o.FailureDomain
	if rook.LabelOfLevel(level) == "" {
		level = "host"
	}
	table := [][]string{{strings.ToUpper(level)}}
	for _, kind := range kinds {
		table[0] = append(table[0], strings.ToUpper(string(kind)))
	}
	for _, domain := range rows {
		cells := []string{text.Truncate(cmp.Or(domain.Name, "no node"), 24)}
		for _, kind := range kinds {
			cell := "-"
			if c := domain.Daemons[kind]; c.Total > 0 {
				cell = fmt.Sprintf("%d/%d", c.Up, c.Total)
			}
			cells = append(cells, cell)
		}
		table = append(table, cells)
	}
	for i, line := range aligned(table) {
		switch {
		case i == 0:
			s.verbatim(0, plain, "Daemons up  "+line)
		case rows[i-1].HasDown():
			s.verbatim(12, yellow, line)
		default:
			s.verbatim(12, plain, line)
		}
	}
}

// downDaemons names the OSDs first, each with its disk.
func (s *screen) downDaemons(about subject, down []overview.DownDaemon, advise bool) {
	var osds, others, failing []string
	for _, d := range down {
		where := ""
		if d.Node != "" {
			where = " on " + d.Node
		}
		if d.ID == nil {
			others = append(others, d.Name+where)
			continue
		}
		if d.PVC != "" {
			where += ", PVC " + d.PVC
		} else if d.Device != "" {
			where += ", device " + d.Device
		}
		osds = append(osds, fmt.Sprintf("osd.%d%s: %s.", *d.ID, where, d.Cause))
		if d.Cause == overview.NotReady {
			failing = append(failing, strconv.Itoa(*d.ID))
		}
	}
	title := "Down"
	for _, line := range osds[:min(len(osds), mostDown)] {
		s.row(title, red, "%s", line)
		title = ""
	}
	s.more(len(osds) - mostDown)
	if advise && len(failing) == 1 && about.StorageCluster != "" {
		s.row("", plain, "If its disk has failed: roost replace-osd -n %s %s", about.Namespace, failing[0])
	}
	if len(others) > 0 {
		s.row(title, red, "%s.", text.List(others))
	}
}

func (s *screen) drivers(drivers []overview.Driver) {
	var parts []string
	look := plain
	for _, d := range drivers {
		part := fmt.Sprintf("%s is ready on %d of %s", rook.TypeOfDriver(d.Name), d.NodePluginsReady,
			text.Count(d.NodePlugins, "node"))
		if !d.Serving {
			part, look = string(rook.TypeOfDriver(d.Name))+" does not serve", red
		}
		parts = append(parts, part)
	}
	s.row("CSI", look, "%s.", cmp.Or(strings.Join(parts, "; "), "The state of the drivers is unknown"))
}

func (s *screen) work(about subject, o overview.Overview) {
	for _, held := range o.Held {
		advice := ""
		if held.Plan != "" && held.Reason != string(finding.RolloutQueued) {
			advice = " To review it, run \"roost approve --dry-run -n " + about.Namespace + "\"."
		}
		what := heldPart(held)
		if len(held.Fields) == 0 {
			what = "the " + strings.ToLower(string(held.Source)) + "'s change"
		}
		if held.Source == ocsv1.SourceDeletion || held.Source == ocsv1.SourceTakeover {
			what = "the " + strings.ToLower(string(held.Source))
		}
		s.row("Held", yellow, "Roost holds %s (%s).%s", what, held.Reason, advice)
	}
	if o.RollingSince != "" {
		s.row("Rollout", plain, "Under way since %s.", o.RollingSince)
	}
	for _, op := range o.Operations[:min(len(o.Operations), mostChecks)] {
		s.row("Operation", plain, "%s is %s. %s", op.Name, cmp.Or(op.Phase, "new"), text.Truncate(op.Message, 2*width))
	}
	s.more(len(o.Operations) - mostChecks)
}
