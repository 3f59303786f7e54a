package compat

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestWhichKernelsHaveWhichFeature(t *testing.T) {
	for kernel, want := range map[string][3]bool{
		"3.10.0-1160.el7.x86_64":         {false, false, false},
		"4.18.0-147.el8.x86_64":          {false, false, false},
		"4.18.0-240.22.1.el8_3.x86_64":   {true, false, false},
		"4.18.0-305.el8.x86_64":          {true, true, false},
		"4.18.0-553.16.1.el8_10.aarch64": {true, true, false},
		"5.4.17-2136.el8uek.x86_64":      {true, false, false},
		"5.10.223-212.873.amzn2.x86_64":  {true, false, false},
		"5.11.0":                         {true, true, false},
		"5.14.0-427.13.1.el9_4.x86_64":   {true, true, false},
		"6.6.56+":                        {true, true, false},
		"7.0.0-14-generic":               {true, true, true},
		"10.1":                           {true, true, true},
	} {
		nodes := Kernels{kernel: {"a"}}
		for i, feature := range []KernelFeature{ImageFeatures, Msgr2, AES256K} {
			require.Equal(t, want[i], nodes.AllHave(feature), "%s, %s", kernel, feature.Needs)
			require.Equal(t, want[i], len(nodes.Lacking(feature)) == 0, "%s, %s", kernel, feature.Needs)
		}
	}
	require.Equal(t, Kernels{"5.15.0": {"a"}},
		Kernels{"5.15.0": {"a"}, "5.17.0": {"b"}, "5.14.0-427.el9_4": {"c"}}.Lacking(RxBounce))
	for _, unknown := range []Kernels{{}, {"": {"a"}}, {"kwok-v0.7.0": {"a"}}} {
		require.False(t, unknown.AllHave(Msgr2))
		require.Empty(t, unknown.Lacking(Msgr2))
	}
}

func TestTheVersionOfAnImage(t *testing.T) {
	for image, want := range map[string]string{
		"ceph:v20.2.4":                     "20.2.4",
		"ceph:20.2.4-20260818":             "20.2.4",
		"mirror:5000/ceph:v19.2@sha256:20": "19.2",
		"ceph:v20":                         "20",
		"mirror:20/ceph":                   "",
		"ceph@sha256:20":                   "",
		"ceph:latest":                      "",
		"rhceph:8-123":                     "",
		"ceph:20260818":                    "",
	} {
		require.Equal(t, want, CephOfImage(image).String(), image)
	}
}

func TestWhichCephHasAES256K(t *testing.T) {
	// Each has whether it is known to have that type, and whether it is known to lack it.
	for version, want := range map[string][2]bool{
		"18.2.7":           {false, true},
		"19.2.5":           {false, true},
		"19.2.6":           {true, false},
		"20.2.3":           {false, true},
		"20.2.4-0":         {true, false},
		"21":               {true, false},
		"20":               {false, false},
		"19.2":             {false, false},
		"":                 {false, false},
		"20.2.1-296":       {false, true},
		"20.2.1-297":       {true, false},
		"v20.2.1-20260402": {false, true},
	} {
		require.Equal(t, want, [2]bool{ParseCeph(version).HasAES256K(), ParseCeph(version).LacksAES256K()}, version)
	}
}

func TestWhichRookIsSupportedAndHasKeyTypes(t *testing.T) {
	for tag, want := range map[string][2]bool{
		"v1.18.8":                   {false, false},
		"v1.19.8":                   {false, false},
		"v1.19.9":                   {false, true},
		"v1.20.4":                   {false, false},
		"v1.20.5":                   {true, true},
		"v1.20.6-12.gabcdef":        {true, true},
		"v0.0.0-alpha.0.12.gabcdef": {true, true},
		"master":                    {true, true},
		"v1.20":                     {true, true},
	} {
		rook := Rook{Version: NewestRook([]string{tag})}
		require.Equal(t, want, [2]bool{rook.Problem() == "", !rook.LacksKeyTypes()}, tag)
	}
}
