apiVersion: v2
name: roost
description: Turns one StorageCluster into a Ceph cluster on Rook, and decides where every daemon may run.
version: "0.1.0"
appVersion: "v0.1.0"
kubeVersion: ">=1.31.0-0"
home: https://github.com/roost-operator/roost
keywords: [ceph, rook, storage, placement]
