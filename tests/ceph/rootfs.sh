#!/usr/bin/env bash
# Makes a root file system with Ceph from Debian sid. It keeps what exists.
set -euo pipefail
. "$(dirname "$0")/../rig/env.sh"

# ceph-volume needs mount, and the CSI node plugins need kmod. Nothing else pulls those in.
ceph_packages=ceph-mon,ceph-mgr,ceph-osd,ceph-mds,ceph-volume,radosgw,rbd-mirror,nfs-ganesha-ceph,nfs-ganesha-rados-grace
ceph_packages+=,mount,kmod,udev,procps,iproute2,curl,jq,ca-certificates,python3-jinja2,python3-setuptools

[ "$(cat "$WORK/rootfs.done" 2>/dev/null)" != "$ceph_packages" ] || exit 0
mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)}
# Rook runs its containers under these numbers, so the users must have them before the packages make their own.
add_users='for user in ceph:167:/var/lib/ceph messagebus:81:/nonexistent rook:2016:/tmp; do
	name=${user%%:*} rest=${user#*:}; id=${rest%:*}
	echo "$name:x:$id:$id::${rest#*:}:/bin/false" >>"$1/etc/passwd"; echo "$name:x:$id:" >>"$1/etc/group"
done'
rm -rf --one-file-system "$WORK/rootfs" "$WORK/image" "$WORK/seed.done"
unshare --mount mmdebstrap --mode=root --variant=apt --keyring=/usr/share/keyrings/debian-archive-keyring.gpg \
	--aptopt='Acquire::Check-Valid-Until "false"' --aptopt='Acquire::Check-Date "false"' --dpkgopt=force-unsafe-io \
	--dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
	--essential-hook="$add_users" --include="$ceph_packages" sid "$WORK/rootfs" "$mirror"
echo "$ceph_packages" >"$WORK/rootfs.done"
