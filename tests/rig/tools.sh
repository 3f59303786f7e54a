#!/usr/bin/env bash
# Unpacks the programs that a node needs from Debian's packages. It keeps what exists.
set -euo pipefail
. "$(dirname "$0")/env.sh"

packages=(mmdebstrap busybox-static containerd runc containernetworking-plugins dnsmasq-base nftables
	libnftables1 libnftnl11 libjansson4 libedit2 libnetfilter-conntrack3 libnfnetlink0)
[ "$(cat "$TOOLS/done" 2>/dev/null)" != "${packages[*]}" ] || exit 0

mkdir -p "$WORK/debs" "$TOOLS/wrap"
cd "$WORK/debs"
apt-get download "${packages[@]}"
for package in *.deb; do dpkg --extract "$package" "$TOOLS"; done
for program in dnsmasq nft; do
	printf '#!/bin/sh\nLD_LIBRARY_PATH=%s exec %s "$@"\n' "$TOOLS/usr/lib/x86_64-linux-gnu" "$TOOLS/usr/sbin/$program" >"$TOOLS/wrap/$program"
	chmod +x "$TOOLS/wrap/$program"
done
echo "${packages[*]}" >"$TOOLS/done"
