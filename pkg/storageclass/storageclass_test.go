package storageclass_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/pkg/storageclass"
)

func TestAPVCWithoutAClassGetsTheNewestDefault(t *testing.T) {
	class := func(name string, created int64, isDefault string) storagev1.StorageClass {
		return storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{
			Name: name, CreationTimestamp: metav1.Unix(created, 0),
			Annotations: map[string]string{storageclass.DefaultAnnotations[0]: isDefault},
		}}
	}
	classes := []storagev1.StorageClass{class("old", 1, "true"), class("new", 2, "true"), class("other", 3, "false")}
	require.Equal(t, "new", storageclass.Find(classes, nil).Name)
	require.Equal(t, "other", storageclass.Find(classes, new("other")).Name)
	require.Nil(t, storageclass.Find(classes, new("")))
}
