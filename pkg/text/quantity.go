package text

import (
	"math"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
)

var binaryUnits = []string{"", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"}

// Quantity prints an amount as people write it. Kubernetes prints 3.84Ti in thousandths of a byte, and a node's memory
// in more digits than anyone reads.
func Quantity(q resource.Quantity) string {
	const longest = len("1536Mi")
	if exact, has := ExactSize(q); has {
		return exact
	}
	if printed := q.String(); len(printed) <= longest || q.CmpInt64(1<<20) < 0 {
		return printed
	}
	return Bytes(q.AsApproximateFloat64())
}

// ExactSize returns a quantity with a decimal point, such as 3.84Ti, for one that Kubernetes would print without a
// binary unit although it was written with one.
func ExactSize(q resource.Quantity) (string, bool) {
	printed := q.String()
	if q.CmpInt64(1<<20) < 0 || !strings.HasSuffix(printed, "m") && strings.Trim(printed, "0123456789") != "" {
		return "", false
	}
	amount, unit := inLargestUnit(q.AsApproximateFloat64())
	written := strconv.FormatFloat(math.Round(amount*1000)/1000, 'f', -1, 64) + unit
	parsed, err := resource.ParseQuantity(written)
	return written, err == nil && parsed.Cmp(q) == 0
}

// Bytes prints a number of bytes in the largest binary unit, rounded down to two decimals.
func Bytes(bytes float64) string {
	if bytes < 1000 {
		return Count(int(bytes), "byte")
	}
	amount, unit := inLargestUnit(bytes)
	return strconv.FormatFloat(math.Floor(amount*100+1e-6)/100, 'f', -1, 64) + unit
}

func inLargestUnit(bytes float64) (amount float64, unit string) {
	i := 0
	for ; bytes >= 1024 && i < len(binaryUnits)-1; i++ {
		bytes /= 1024
	}
	return bytes, binaryUnits[i]
}

// WithExactSizes returns a copy of a JSON value in which each amount of storage or memory is as ExactSize has it.
func WithExactSizes(value any) any {
	switch value := value.(type) {
	case map[string]any:
		copied := make(map[string]any, len(value))
		for key, member := range value {
			copied[key] = WithExactSizes(member)
			if printed, isText := member.(string); isText && (key == "storage" || key == "memory") {
				size, _ := resource.ParseQuantity(printed) // anything else counts as zero, and stays
				if exact, has := ExactSize(size); has {
					copied[key] = exact
				}
			}
		}
		return copied
	case []any:
		copied := make([]any, len(value))
		for i, item := range value {
			copied[i] = WithExactSizes(item)
		}
		return copied
	default:
		return value
	}
}

// Amount is Quantity for a number of bytes, which names its unit where it has no suffix.
func Amount(bytes resource.Quantity) string {
	if bytes.CmpInt64(1000) < 0 {
		return Count(int(bytes.Value()), "byte")
	}
	return Quantity(bytes)
}
