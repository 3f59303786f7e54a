#!/usr/bin/env bash
# Makes the kernel and the disk of the node that runs in QEMU. It keeps what exists.
# That node has Debian's kernel, with the rbd, ceph and nfs modules that the machine's own may lack.
set -euo pipefail
. "$(dirname "$0")/../env.sh"
stamp=$(cat "$WORK/seed.done" "$0" | sha256sum)
[ "$(cat "$WORK/vm/done" 2>/dev/null)" != "$stamp" ] || exit 0

mkdir -p "$WORK/vm"
cd "$WORK/vm"
rm -rf --one-file-system root initramfs disk.img done
if [ ! -d kernel ]; then
	apt-get -qq -o APT::Sandbox::User=root download "$(apt-cache depends linux-image-amd64 | awk '/Depends: linux-image/ {print $2}')"
	dpkg --extract linux-image-*.deb kernel
fi
release=$(ls kernel/lib/modules)
cp "kernel/boot/vmlinuz-$release" vmlinuz

cp -al "$WORK/rootfs" root
cp -al "$WORK/seed" root/var/lib/containerd
cp -al "$TOOLS" root/tools
mkdir -p root/usr/lib/modules
cp -al "kernel/lib/modules/$release" root/usr/lib/modules/
cp "$K8S_BIN"/{kubelet,kube-proxy} root/usr/local/bin/
chroot root depmod "$release"

# The initramfs has the modules that it takes to mount the disk, in the order in which to load them.
mkdir -p initramfs/{bin,dev,modules,root}
cp "$TOOLS/bin/busybox" initramfs/bin/
chroot root modprobe --set-version "$release" --show-depends --all virtio_pci virtio_blk crc32c_generic ext4 |
	awk '$1 == "insmod" && !seen[$2]++ {printf "%02d %s\n", ++n, $2}' |
	while read -r order module; do cp "root$module" "initramfs/modules/$order.ko"; done

mkfs.ext4 -q -d root disk.img 6G >/dev/null
rm -rf --one-file-system root
echo "$stamp" >done
