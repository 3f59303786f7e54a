package spec

import (
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // the operator's image has no zone files

	"k8s.io/apimachinery/pkg/util/validation/field"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/finding"
)

const (
	daysInWeek    = 7
	longestWindow = daysInWeek * 24 * time.Hour
	// OSDMigrationConfirmation is the phrase without which Rook rebuilds no OSD.
	OSDMigrationConfirmation = "yes-really-migrate-osds"
)

type window struct {
	days     []time.Weekday
	start    time.Time
	duration time.Duration
	zone     *time.Location
}

func readWindow(written ocsv1.MaintenanceWindow, path *field.Path) (w window, found finding.List) {
	refuse := func(at *field.Path, value, instead string) {
		found.Add(finding.Error, finding.InvalidValue, at.String(), "%q is not %s.", value, instead)
	}
	for i, name := range written.Days {
		day := time.Sunday
		for day < daysInWeek && !strings.EqualFold(name, day.String()) && !strings.EqualFold(name, day.String()[:3]) {
			day++
		}
		w.days = append(w.days, day)
		if day == daysInWeek {
			refuse(path.Child("days").Index(i), name, "one day of the week, such as Saturday or Sat")
		}
	}
	var err error
	if w.start, err = time.Parse("15:04", written.Start); err != nil {
		refuse(path.Child("start"), written.Start, `a time from "00:00" to "23:59"`)
	}
	if w.duration, err = time.ParseDuration(written.Duration); err != nil || w.duration < time.Minute ||
		w.duration > longestWindow {
		refuse(path.Child("duration"), written.Duration, "a duration from 1m to 168h, such as 4h or 90m")
	}
	// "Local" would mean one thing to the operator and another to the CLI.
	if w.zone, err = time.LoadLocation(written.TimeZone); err != nil || written.TimeZone == "Local" {
		refuse(path.Child("timeZone"), written.TimeZone, "the name of a time zone, such as Europe/Berlin or UTC")
	}
	return w, found
}

func windows(s *ocsv1.StorageClusterSpec) (all []window, found finding.List) {
	for i, written := range s.Rollout.MaintenanceWindows {
		w, problems := readWindow(written, Path().Child("rollout", "maintenanceWindows").Index(i))
		found = append(found, problems...)
		if len(problems) == 0 {
			all = append(all, w)
		}
	}
	return all, found
}

func checkRollout(s *ocsv1.StorageClusterSpec) finding.List {
	_, found := windows(s)
	if !slices.Contains([]ocsv1.RolloutStrategy{"", ocsv1.RolloutAutomatic, ocsv1.RolloutManual}, s.Rollout.Strategy) {
		found.Add(finding.Error, finding.InvalidValue, "spec.rollout.strategy", "%q is neither Automatic nor Manual.",
			s.Rollout.Strategy)
	}
	if !slices.Contains([]string{"", OSDMigrationConfirmation}, s.Encryption.ConfirmMigration) {
		found.Add(finding.Error, finding.InvalidValue, "spec.encryption.confirmMigration",
			"The only confirmation that Rook accepts is %s.", OSDMigrationConfirmation)
	}
	return found
}

// NextWindow returns when the next maintenance window opens. It is zero if one is open, or if there are none.
func NextWindow(s *ocsv1.StorageClusterSpec, now time.Time) time.Time {
	var next time.Time
	all, _ := windows(s)
	for _, w := range all {
		year, month, today := now.In(w.zone).Date()
		for day := today - daysInWeek; day <= today+daysInWeek; day++ {
			// Every day has a noon, whatever the clocks do.
			if len(w.days) > 0 && !slices.Contains(w.days, time.Date(year, month, day, 12, 0, 0, 0, w.zone).Weekday()) {
				continue
			}
			switch opens := time.Date(year, month, day, w.start.Hour(), w.start.Minute(), 0, 0, w.zone); {
			case !opens.After(now) && now.Before(opens.Add(w.duration)):
				return time.Time{}
			case opens.After(now) && (next.IsZero() || opens.Before(next)):
				next = opens
			}
		}
	}
	return next
}
