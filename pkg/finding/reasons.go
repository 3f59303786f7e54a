package finding

// Reason is the stable name of a kind of finding. docs/findings.md explains each.
type Reason string

// Reasons about the fields of the spec.
const (
	UnknownField       Reason = "UnknownField"
	InvalidValue       Reason = "InvalidValue"
	LimitExceeded      Reason = "LimitExceeded"
	FieldNotHandled    Reason = "FieldNotHandled"
	FieldRetired       Reason = "FieldRetired"
	NoEffect           Reason = "NoEffect"
	ModeNotSupported   Reason = "ModeNotSupported"
	NoDeviceSets       Reason = "NoDeviceSets"
	CountRoundedDown   Reason = "CountRoundedDown"
	TooFewOSDs         Reason = "TooFewOSDs"
	DefaultClassInUse  Reason = "DefaultStorageClass"
	ImmutableFieldEdit Reason = "ImmutableField"
)

// Reasons about placement.
const (
	UnknownPlacementKey       Reason = "UnknownPlacementKey"
	PlacementKeyAlias         Reason = "PlacementKeyAlias"
	DefaultsOff               Reason = "DefaultsOff"
	SpreadLost                Reason = "SpreadLost"
	PreparedElsewhere         Reason = "PreparedElsewhere"
	OverruledByRook           Reason = "OverruledByRook"
	NotExpressible            Reason = "NotExpressible"
	DuplicateToleration       Reason = "DuplicateToleration"
	DuplicateNodeAffinity     Reason = "DuplicateNodeAffinity"
	DuplicatePodAffinity      Reason = "DuplicatePodAffinity"
	DuplicatePodAntiAffinity  Reason = "DuplicatePodAntiAffinity"
	DuplicateSpreadConstraint Reason = "DuplicateSpreadConstraint"
)

// Reasons about the nodes and the disks.
const (
	NodesUnknown            Reason = "NodesUnknown"
	NotEnoughDomains        Reason = "NotEnoughDomains"
	NodeWithoutDomain       Reason = "NodeWithoutDomain"
	SmallCluster            Reason = "SmallCluster"
	CopiesMayShareHost      Reason = "CopiesMayShareHost"
	LegacyZoneLabel         Reason = "LegacyZoneLabel"
	FaultDomainsAreNotZones Reason = "FaultDomainsAreNotZones"
	WiderDomainPossible     Reason = "WiderDomainPossible"
	RacksShareZone          Reason = "RacksShareZone"
	StorageClassMissing     Reason = "StorageClassMissing"
	StorageClassConflict    Reason = "StorageClassConflict"
	ImmediateBinding        Reason = "ImmediateBinding"
	DataDirShared           Reason = "DataDirShared"
	UnevenZones             Reason = "UnevenZones"
	ConflictingLabels       Reason = "ConflictingTopologyLabels"
	RacksAssigned           Reason = "RacksAssigned"
)

// Reasons about what already runs.
const (
	AnotherClusterActive Reason = "AnotherStorageClusterActive"
	ChildNotManaged      Reason = "ChildNotManaged"
	ChildrenInherited    Reason = "ChildrenInherited"
	LeftInPlace          Reason = "LeftInPlace"
	DeviceSetInUse       Reason = "DeviceSetInUse"
	NewDisksOnly         Reason = "NewDisksOnly"
	MonsReplaced         Reason = "MonsReplaced"
	DomainLost           Reason = "DomainLost"
	DataWillMove         Reason = "DataWillMove"
	RookMissing          Reason = "RookMissing"
)
