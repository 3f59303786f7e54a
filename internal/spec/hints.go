package spec

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/jsonfield"
	"github.com/roost-operator/roost/pkg/text"
)

// fieldLocation is a place where a field of some name exists.
type fieldLocation struct{ name, path string }

// hint says what an unknown key of the object at path was probably meant to be.
func hint(key string, t reflect.Type, path *field.Path) string {
	var siblings []string
	for _, f := range jsonfield.Of(t) {
		if supportOf(Handled, t, f.Name) == Handled || strings.EqualFold(f.Name, key) {
			siblings = append(siblings, f.Name)
		}
	}
	sibling, hasSibling := text.Nearest(key, siblings)
	if hasSibling && strings.EqualFold(sibling, key) {
		return fmt.Sprintf("Did you mean %q? Keys are case-sensitive.", sibling)
	}
	prefix := ""
	if path != nil {
		prefix = path.String() + "."
	}
	below := fieldLocations(t, prefix)
	nearby := slices.Concat(below, allFieldLocations())
	var names []string
	for _, h := range nearby {
		names = append(names, h.name)
	}
	name, found := text.Nearest(key, names)
	switch {
	case t == reflect.TypeFor[ocsv1.Placement]() && strings.HasPrefix(prefix, FieldOSDGroups) && isOSDKey(key):
		return fmt.Sprintf("Move the rules below it up one level, to %s, or write them under spec.placement.%s.",
			path, key)
	case hasSibling && !slices.ContainsFunc(below, func(h fieldLocation) bool { return h.name == key }):
		return fmt.Sprintf("Did you mean %q?", sibling)
	case t == reflect.TypeFor[metav1.LabelSelector]():
		return fmt.Sprintf("If it is a label, put it below %smatchLabels.", prefix)
	case found:
		return fmt.Sprintf("Did you mean %s? Check the indentation.", closest(nearby, name, prefix))
	case key == "affinity" && t == reflect.TypeFor[ocsv1.Placement]():
		return "Write nodeAffinity, podAffinity and podAntiAffinity directly here, with no affinity around them."
	default:
		return "Remove it; \"kubectl explain storagecluster --recursive\" lists the fields."
	}
}

func isOSDKey(key string) bool {
	return slices.Contains([]ocsv1.PlacementKey{ocsv1.KeyAll, ocsv1.KeyOSD, ocsv1.KeyPrepareOSD, ocsv1.KeyOSDPrepare},
		ocsv1.PlacementKey(key))
}

// closest picks, of the locations with this name, the shallowest of those that share most of the way to prefix.
func closest(among []fieldLocation, name, prefix string) string {
	best, bestShared := "", -1
	for _, h := range among {
		if h.name != name {
			continue
		}
		if path, shared := align(h.path, prefix); shared > bestShared {
			best, bestShared = path, shared
		}
	}
	return best
}

// align rewrites the start of path with the list indexes and placement key that prefix has.
func align(path, prefix string) (aligned string, shared int) {
	steps := strings.Split(path, ".")
	theirs := strings.Split(prefix, ".")
	name := func(step string) string { name, _, _ := strings.Cut(step, "["); return name }
	for shared < len(steps)-1 && shared < len(theirs)-1 {
		isPlacementKey := shared == 2 && steps[1] == "placement"
		if !isPlacementKey && name(steps[shared]) != name(theirs[shared]) {
			break
		}
		steps[shared] = theirs[shared]
		shared++
	}
	return strings.Join(steps, "."), shared
}

var allFieldLocations = sync.OnceValue(func() []fieldLocation {
	return fieldLocations(reflect.TypeFor[ocsv1.StorageCluster](), "")
})

// fieldLocations lists the fields at and below a type that Roost acts on, shallowest first.
func fieldLocations(t reflect.Type, prefix string) []fieldLocation {
	type place struct {
		t      reflect.Type
		prefix string
	}
	var found []fieldLocation
	for queue := []place{{t, prefix}}; len(queue) > 0; queue = queue[1:] {
		for _, f := range jsonfield.Of(queue[0].t) {
			path, below := queue[0].prefix+f.Name, f.Type
			if path == "status" || supportOf(Handled, queue[0].t, f.Name) != Handled ||
				ineffectiveFields.MatchString(path) {
				continue
			}
			found = append(found, fieldLocation{f.Name, path})
			switch below.Kind() {
			case reflect.Pointer:
				below = below.Elem()
			case reflect.Slice:
				path, below = path+"[0]", below.Elem()
			case reflect.Map:
				path = path + "." + exampleKey(below)
				below = below.Elem()
			default:
			}
			if jsonfield.IsObject(below) {
				queue = append(queue, place{below, path + "."})
			}
		}
	}
	return found
}

func exampleKey(mapType reflect.Type) string {
	if mapType.Key() == reflect.TypeFor[ocsv1.PlacementKey]() {
		return string(ocsv1.KeyAll)
	}
	return "KEY"
}

// MisplacedRule recognises a key of spec.placement that is really a field of a placement, and says where it belongs.
func MisplacedRule(key string) (hint string, misplaced bool) {
	var rules []string
	for _, f := range jsonfield.Of(reflect.TypeFor[ocsv1.Placement]()) {
		rules = append(rules, f.Name)
	}
	rule, misplaced := text.Nearest(key, rules)
	return fmt.Sprintf("Rules go below a key that names the daemons: did you mean spec.placement.all.%s?",
		rule), misplaced
}

func misplacedRule(t reflect.Type, path *field.Path) (string, bool) {
	if t != reflect.TypeFor[ocsv1.Placement]() {
		return "", false
	}
	key, isKey := strings.CutPrefix(path.String(), "spec.placement.")
	hint, misplaced := MisplacedRule(key)
	return hint, isKey && misplaced
}

// Invalid turns the errors of Kubernetes' validators into findings.
func Invalid(errs ...*field.Error) finding.List {
	var found finding.List
	for _, err := range errs {
		reason := finding.InvalidValue
		if err.Type == field.ErrorTypeTooMany || err.Type == field.ErrorTypeTooLong {
			reason = finding.LimitExceeded
		}
		found.Add(finding.Error, reason, err.Field, "%s",
			strings.Replace(strings.TrimSuffix(err.ErrorBody(), ".")+".", "?.", "?", 1))
	}
	return found
}
