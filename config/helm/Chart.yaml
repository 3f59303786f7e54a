apiVersion: v2
name: roost
description: Turns one StorageCluster into a Ceph cluster on Rook, and decides where every daemon may run.
version: [[ .Version ]]
appVersion: v[[ .Version ]]
kubeVersion: ">=[[ .MinKubeVersion ]]-0"
home: https://github.com/roost-operator/roost
keywords: [ceph, rook, storage, placement]
