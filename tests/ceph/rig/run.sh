#!/usr/bin/env bash
# run.sh ROOK_BINARY ROOK_MANIFESTS COMMAND brings the rig up, runs the command against it, and takes it down unless KEEP=1.
set -euo pipefail
. "$(dirname "$0")/env.sh"
fail() { echo "$1" >&2; exit 2; }
[ -f "$1" ] || fail "ROOK must name Rook's binary."
[ -f "$2/crds.yaml" ] || fail "ROOK_MANIFESTS must name Rook's folder deploy/examples."
[ "$(id -u)" = 0 ] || fail "The rig needs root, for namespaces and loop devices."
[ -d /sys/fs/cgroup/cpuset ] || fail "The rig needs cgroup v1."
[ ! -e "$RUN" ] || fail "A rig is up already. To end it: WORK=$WORK $RIG/down.sh"

step() { echo "==> $1 (at ${SECONDS}s)"; }
step "Making the root file system and the image"
"$RIG/rootfs.sh"
"$RIG/image.sh" "$1"
if [ "${KEEP:-0}" = 0 ]; then
	trap '"$RIG/down.sh"' EXIT
else
	trap 'echo "The rig stays up. Use it with: export WORK=$WORK K8S_BIN=$K8S_BIN; . $RIG/env.sh; kube get pods. End it with $RIG/down.sh"' EXIT
fi
step "Starting three nodes"
"$RIG/cluster.sh"
step "Installing Rook"
"$RIG/rook.sh" "$(realpath "$2")"
step "Running the suite"
on_hub env MAY_DESTROY=rig CEPH_NAMESPACE="$NAMESPACE" DISK_CLASS=local CEPH_IMAGE="$IMAGE" NODE_POWER="$RIG/power.sh" "${@:3}"
