#!/usr/bin/env bash
# power.sh stop|start NODE cuts a node off the network and freezes all its processes, or undoes that. To the others it is a machine that has died.
set -euo pipefail
. "$(dirname "$0")/env.sh"
is_ours "$2" || { echo "$2 is no running node of the rig" >&2; exit 1; }

case $1 in
stop) link=down signal=STOP ;;
start) link=up signal=CONT ;;
*) echo "usage: power.sh stop|start NODE" >&2; exit 2 ;;
esac
on_hub ip link set "$2" "$link"
# Inside the node's namespace, -1 is all of its processes and no others.
on_node "${2#node}" bash -c "kill -$signal -1"
