package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/operator-framework/api/pkg/manifests"
	"github.com/operator-framework/api/pkg/validation"
	validator "github.com/operator-framework/api/pkg/validation/interfaces"
)

// validators are named one by one, since the library's list of all has one that pulls the images with Docker.
// Of the others, two are deprecated, and two are about a PackageManifest and an OperatorGroup.
var validators = []struct {
	name string
	validator.Validator
}{
	{"Bundle", validation.BundleValidator},
	{"ClusterServiceVersion", validation.ClusterServiceVersionValidator},
	{"CustomResourceDefinition", validation.CustomResourceDefinitionValidator},
	{"Object", validation.ObjectValidator},
	{"OperatorHubV2", validation.OperatorHubV2Validator},
	{"StandardCapabilities", validation.StandardCapabilitiesValidator},
	{"StandardCategories", validation.StandardCategoriesValidator},
	{"AlphaDeprecatedAPIs", validation.AlphaDeprecatedAPIsValidator},
	{"GoodPractices", validation.GoodPracticesValidator},
}

// validateBundle fails on a warning too.
func validateBundle(dir string) error {
	bundle, err := manifests.GetBundleFromDir(dir)
	if err != nil {
		return err
	}
	for _, v := range validators {
		var problems error
		results := v.Validate(bundle.ObjectsToValidate()...)
		for _, result := range results {
			for _, problem := range slices.Concat(result.Errors, result.Warnings) {
				problems = errors.Join(problems, problem)
			}
		}
		if len(results) == 0 {
			problems = errors.New("it found nothing to look at")
		}
		if problems != nil {
			err = errors.Join(err, fmt.Errorf("the %s validator: %w", v.name, problems))
		} else {
			fmt.Printf("The bundle passes the %s validator.\n", v.name)
		}
	}
	return err
}
