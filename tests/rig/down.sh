#!/usr/bin/env bash
# Ends the first process of the hub, of each node and of the virtual machine, and with it their processes, mounts and networks. Then it frees what outlives them.
set -u
. "$(dirname "$0")/env.sh"
cd "$RUN" 2>/dev/null || exit 0

# kubelet stacks a loop device on each of ours. Those are found through the nodes' own device files.
stacked=
for number in $NODES; do
	is_ours "node$number" || continue
	stacked+=" $(losetup -n -O NAME,BACK-MAJ:MIN | awk -v devices="$(on_node "$number" stat -c %Hd:%Ld /dev)" '$2 == devices {print $1}')"
done
for name in vm $(printf 'node%s ' $NODES) hub; do
	is_ours "$name" || continue
	kill -KILL "$(cat "$name.pid")"
	await 30 test ! -e "/proc/$(cat "$name.pid")"
done
for loop in $stacked; do losetup --detach "$loop"; done
for image in "$RUN"/node?/osd-?.img; do
	for loop in $(losetup -n -O NAME --associated "$image"); do losetup --detach "$loop"; done
done
# The kernel has added loop devices for this run. LOOP_CTL_REMOVE drops them, and refuses one that is in use.
[ ! -s block.before ] || for loop in $(ls /sys/block | grep '^loop' | grep -vxFf block.before); do
	perl -e 'open F, "+<", "/dev/loop-control"; ioctl F, 0x4C81, 0 + $ARGV[0]' "${loop#loop}"
done
for directory in $(cat cgroups 2>/dev/null); do
	[ ! -d "$directory" ] || find "$directory" -depth -type d -exec rmdir {} +
done
cd /
rm -rf --one-file-system "$RUN"
