package gate

import (
	"reflect"
	"slices"

	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/internal/fields"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/rook"
)

// state is a spec and the operator's settings, and the children that go with them.
type state struct {
	spec map[string]any
	// out is what this version of Roost makes of the two.
	out pipeline.Outcome
	// children are those of out, less the changes of the operator's that have not had their turn.
	children rook.Children
	// approval is the last that is spent. released says that it is being carried out now.
	approval string
	released bool
}

// render returns a state without children if the spec has an error.
func (j *judge) render(spec map[string]any, options pipeline.Options) state {
	out := j.asked
	if options != out.Options || !reflect.DeepEqual(spec, j.spec) {
		out = pipeline.Run(j.snapshot, fields.WithSpec(out.Raw, spec), options)
	}
	return state{spec: spec, out: out, children: out.Children, approval: j.record.Approval}
}

// lastGranted rebuilds what the gate last let through. It need not be what is live: a write may have been cut short, or a child
// edited by hand. But where this version of Roost makes something else of the recorded spec, the live child is all there is to go by.
func (j *judge) lastGranted() state {
	var last state
	if spec := j.record.Spec.Unpack(); spec != nil {
		if last = j.render(spec, j.record.options()); last.out.Draft != nil {
			last.out = *last.out.Draft
		}
	}
	if last.out.Children == nil {
		last = j.render(j.spec, j.asked.Options)
	}
	last.children = slices.Clone(last.out.Children)
	for i, child := range last.children {
		live := j.asked.Live.Find(child)
		if live != nil && j.record.Children[rook.Describe(child)] != pipeline.SpecHash(last.out.Own[i]) && live.GetAnnotations()[pipeline.AnnotationAppliedSpec] != pipeline.SpecHash(child) {
			last.children[i] = content.From(child, live)
		}
	}
	j.withheld = j.findWithheld(last.children)
	last.children = j.withoutWithheld(last.children)
	return last
}

// edited is the last state with another spec, and nothing else that is new.
func (j *judge) edited(spec map[string]any) state {
	next := j.render(spec, j.last.out.Options)
	next.children = j.withoutWithheld(next.children)
	for i, child := range next.children {
		if last, base := j.last.children.Find(child), j.last.out.Children.Find(child); last != nil && last != base {
			next.children[i] = content.With(child, objectOf(merge("", content.Must(last), content.Must(base), content.Must(child))))
		}
	}
	return next
}

// recordOf is the record that goes with a state.
func (j *judge) recordOf(s state) Record {
	r := Record{Spec: j.record.Spec, CephImage: s.out.Options.CephImage, AntiAffinity: s.out.Options.AntiAffinity, Children: map[string]string{}, Approval: s.approval}
	r.Services = len(j.withheld.children) == 0 || slices.ContainsFunc(s.children, j.isWithheld)
	if !reflect.DeepEqual(s.spec, r.Spec.Unpack()) {
		r.Spec = Pack(s.spec)
	}
	for _, child := range s.children {
		if made := s.out.Children.Find(child); child == made || pipeline.SpecHash(child) == pipeline.SpecHash(made) {
			r.Children[rook.Describe(child)] = pipeline.SpecHash(s.out.Own.Find(child))
		}
	}
	for _, child := range j.removals(s) {
		if rook.IsRooks(child) {
			r.Remove = append(r.Remove, rook.Describe(child))
		}
	}
	return r
}

func hashes(children rook.Children) map[string]string {
	all := map[string]string{}
	for _, child := range children {
		all[rook.Describe(child)] = pipeline.SpecHash(child)
	}
	return all
}

func same(a, b rook.Children) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(child rook.Object) bool {
		other := b.Find(child)
		return other != child && (other == nil || !content.Identical(other, child) && pipeline.SpecHash(other) != pipeline.SpecHash(child))
	})
}
