package dump

import (
	"regexp"
	"strings"
)

var (
	// freeForm matches the fields of a spec under which people write text of their own choosing.
	freeForm = regexp.MustCompile(`^(cephConfig|rgwConfig|rgwCommandFlags|config|connectionDetails|settings|` +
		`annotations|env|envs|envVars|httpHeaders|command|args)$`)
	// Under those, only the values that Roost writes or reads are sure to be harmless.
	harmless = regexp.MustCompile(`^(crush(DeviceClass|InitialWeight|PrimaryAffinity)|mon_(target|max)_pg_per_osd|` +
		`rbd_default_pool|osd_memory_target_cgroup_limit_ratio|.*/serving-cert-secret-name)$`)
	// An option whose value is a number or a boolean is harmless too, unless its name suggests a secret. A plan against
	// the dump would show each redacted option as a change.
	numberOrBool, secretName = regexp.MustCompile(`^(true|false|[\d.]{1,12}[KMGT]?)$`),
		regexp.MustCompile(`(?i)pass|pin|secret|key|token`)
	// An address may have a password before its host, or a token in its query.
	credentials = regexp.MustCompile(`://([^/]*@|.*\?)`)
)

const redacted = "REDACTED"

func redact(value any, inFreeForm bool) any {
	switch value := value.(type) {
	case string:
		if inFreeForm || credentials.MatchString(value) {
			return redacted
		}
	case []any:
		for i, item := range value {
			value[i] = redact(item, inFreeForm)
		}
	case map[string]any:
		for key, member := range value {
			written, _ := member.(string)
			plain := harmless.MatchString(key) ||
				strings.Contains(key, "_") && numberOrBool.MatchString(written) && !secretName.MatchString(key)
			value[key] = redact(member, (inFreeForm || freeForm.MatchString(key)) && !plain)
		}
	}
	return value
}
