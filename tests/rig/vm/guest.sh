#!/usr/bin/env bash
# The first process of the virtual machine. It runs containerd, kube-proxy and kubelet, and logs to the console.
. /rig/settings
export PATH=/usr/local/bin:/usr/sbin:/usr/bin:/tools/usr/bin:/tools/usr/sbin HOME=/root
address=198.18.0.1$VM_NUMBER

mount -t proc proc /proc
mount -t sysfs sys /sys
mount -t cgroup2 cgroup /sys/fs/cgroup
mount -t devtmpfs dev /dev
mount -t tmpfs run /run
mkdir -p /dev/pts /dev/shm /run/mount /run/cni.d
mount -t devpts pts /dev/pts
mount -t tmpfs shm /dev/shm
mount --make-rshared /
modprobe --all virtio_net virtio_rng overlay veth nf_tables nf_conntrack

echo "$VM_NODE" >/proc/sys/kernel/hostname
echo "127.0.0.1 localhost" >/etc/hosts
echo "nameserver 198.18.0.1" >/etc/resolv.conf
ip link set lo up
ip addr add "$address/24" dev eth0
ip link set eth0 up
for number in $NODES; do ip route add "198.18.$number.0/24" via "198.18.0.1$number"; done
ip route add 198.19.0.0/24 dev eth0 # Services
cp /rig/pods.conflist /run/cni.d/

containerd --config /rig/containerd.toml &
LD_LIBRARY_PATH=/tools/usr/lib/x86_64-linux-gnu kube-proxy --kubeconfig /rig/kubeconfig --proxy-mode nftables --cluster-cidr 198.18.0.0/21 &
until [ -S /run/containerd/containerd.sock ]; do sleep 1; done
while :; do
	kubelet --config /rig/kubelet.yaml --kubeconfig /rig/kubeconfig --node-ip "$address" --node-labels topology.kubernetes.io/zone=zone-1
	sleep 3
done
