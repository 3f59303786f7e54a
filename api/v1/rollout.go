package v1

// RolloutSpec says when changes are given to Rook.
type RolloutSpec struct {
	// Automatic, the default, hands over every safe change. With Manual, each waits for "roost approve".
	Strategy RolloutStrategy `json:"strategy,omitempty"`

	// When restarts that come from the operator, such as an upgrade, may start. Your own edits do not wait for one.
	// Without any, they may start at any time.
	// +kubebuilder:validation:MaxItems=32
	// +listType=atomic
	MaintenanceWindows []MaintenanceWindow `json:"maintenanceWindows,omitempty"`
}

// RolloutStrategy says whether safe changes need an approval.
//
// +kubebuilder:validation:Enum=Automatic;Manual
type RolloutStrategy string

// The strategies.
const (
	RolloutAutomatic RolloutStrategy = "Automatic"
	RolloutManual    RolloutStrategy = "Manual"
)

// MaintenanceWindow is a span of time that comes back every week.
type MaintenanceWindow struct {
	// The days on which it opens, such as Saturday or Sat. The default is every day.
	// +kubebuilder:validation:MaxItems=7
	// +listType=atomic
	Days []string `json:"days,omitempty"`
	// The time at which it opens, such as "22:30", in quotes.
	Start string `json:"start"`
	// How long it stays open, such as 4h or 90m, and at most 168h. A rollout that has started is not cut short.
	Duration string `json:"duration"`
	// The time zone of days and start, such as Europe/Berlin. The default is UTC.
	TimeZone string `json:"timeZone,omitempty"`
}
