#!/usr/bin/env bash
# run.sh ROOK_BINARY ROOK_MANIFESTS COMMAND brings the rig up, runs the command against it, and takes it down unless KEEP=1.
set -euo pipefail
. "$(dirname "$0")/../rig/env.sh"
[ -f "$1" ] || fail "ROOK must name Rook's binary."
[ -f "$2/crds.yaml" ] || fail "ROOK_MANIFESTS must name Rook's folder deploy/examples."
claim_rig ''
here=$(dirname "$0")

step() { echo "==> $1 (at ${SECONDS}s)"; }
step "Making the root file system and the image"
"$RIG/tools.sh"
"$here/rootfs.sh"
"$here/image.sh" "$1"
step "Starting three nodes"
"$RIG/cluster.sh"
step "Installing Rook"
"$here/rook.sh" "$(realpath "$2")"
step "Running the suite"
on_hub env MAY_DESTROY=rig CEPH_NAMESPACE="$NAMESPACE" DISK_CLASS=local CEPH_IMAGE="$IMAGE" NODE_POWER="$RIG/power.sh" "${@:3}"
