"""Writes or reads one piece of data in Ceph, from the toolbox, with nothing but what a StorageClass or a bucket claim says.

Usage: client.py WAY write|read, with the settings as JSON on standard input. It does what a CSI driver
would, short of the kernel's mount. Either action prints the SHA-256 of what it reads back.
"""
import hashlib
import json
import os
import socket
import struct
import subprocess
import sys
import time

SIZE = 4 << 20
NAME = "roost-e2e"
settings = json.load(sys.stdin)


def run(*command, user=None, data=None):
    """Runs one of Ceph's tools, as the administrator or as the user of one of the class's Secrets."""
    login = ["--id", settings[user + "ID"], "--key", settings[user + "Key"]] if user else []
    environment = dict(os.environ, CEPH_ARGS="") if user else None
    done = subprocess.run([*command, *login], input=data, stdout=subprocess.PIPE, env=environment, timeout=120)
    if done.returncode:
        sys.exit(f"{' '.join(command[:3])} failed")
    return done.stdout


def rbd(data):
    image = f"{settings['pool']}/{NAME}"
    if data:
        features = ["--image-feature", settings["imageFeatures"]]
        data_pool = ["--data-pool", settings["dataPool"]] if "dataPool" in settings else []
        run("rbd", "import", "--no-progress", *features, *data_pool, "-", image, user="provisioner", data=data)
    return run("rbd", "export", "--no-progress", image, "-", user="node")


def subvolume(action, *options):
    command = ["ceph", "fs", "subvolume", action, settings["fsName"], NAME, "--group_name", "csi", *options]
    return run(*command, user="provisioner").decode().strip()


def cephfs(data):
    import cephfs as library

    if data:
        subvolume("create", "--mode", "777", *(["--pool_layout", settings["pool"]] if "pool" in settings else []))
    path = subvolume("getpath") + "/" + NAME
    os.environ.pop("CEPH_ARGS")
    with library.LibCephFS(conf={"key": settings["nodeKey"]}, conffile="/etc/ceph/ceph.conf", auth_id=settings["nodeID"]) as files:
        file = files.open(path, "w+" if data else "r", 0o644)
        if data:
            files.write(file, data, 0)
            files.fsync(file, 0)
        content = files.read(file, 0, SIZE)
        files.close(file)
        return content


def s3(data):
    scheme = "https" if settings["BUCKET_PORT"] == "443" else "http"
    url = f"{scheme}://{settings['BUCKET_HOST']}:{settings['BUCKET_PORT']}/{settings['BUCKET_NAME']}/{NAME}"
    with open("/tmp/gateway.crt", "w") as file:
        file.write(settings["certificate"])
    curl = ["curl", "-fsS", "--cacert", file.name, "--aws-sigv4", "aws:amz:us-east-1:s3", "-H", "x-amz-content-sha256:UNSIGNED-PAYLOAD",
            "-u", f"{settings['AWS_ACCESS_KEY_ID']}:{settings['AWS_SECRET_ACCESS_KEY']}"]
    if data:
        run(*curl, "-X", "PUT", "-H", "Content-Type: application/octet-stream", "--data-binary", "@-", url, data=data)
    return run(*curl, url)


def words(*numbers):
    return struct.pack(f">{len(numbers)}I", *numbers)


def opaque(value):
    return words(len(value)) + value + bytes(-len(value) % 4)


class NFS:
    """Just enough of NFS 4.1 to read a file. Rook's server refuses 4.0, which is all that libnfs speaks."""

    LOOKUP, PUTROOTFH, READ, EXCHANGE_ID, CREATE_SESSION, SEQUENCE = 15, 24, 25, 42, 43, 53

    def __init__(self, server):
        self.stream = socket.create_connection((server, 2049), 60).makefile("rwb")
        _, client = self.compound(words(self.EXCHANGE_ID) + os.urandom(8) + opaque(os.urandom(8)) + words(0, 0, 0))
        channel = words(0, 1 << 20, 1 << 20, 4096, 16, 1, 0)
        _, session = self.compound(words(self.CREATE_SESSION) + client[:12] + words(0) + channel * 2 + words(0, 1, 0))
        self.session, self.sequence = session[:16], 0

    def compound(self, *operations):
        """Calls as root. Returns the status, and what follows the header of the first result."""
        root = opaque(words(0) + opaque(b"e2e") + words(0, 0, 0))
        call = words(1, 0, 2, 100003, 4, 1, 1) + root + words(0, 0, 0, 1, len(operations)) + b"".join(operations)
        self.stream.write(words(1 << 31 | len(call)) + call)
        self.stream.flush()
        reply, last = b"", False
        while not last:
            (mark,) = struct.unpack(">I", self.stream.read(4))
            reply, last = reply + self.stream.read(mark & 0x7FFFFFFF), mark >> 31
        return struct.unpack(">I", reply[24:28])[0], reply[44:]

    def read(self, path, offset, count):
        # A server that has just started is in its grace period, and one that has just been told of an export does not have it yet.
        for _ in range(60):
            self.sequence += 1
            status, reply = self.compound(
                words(self.SEQUENCE) + self.session + words(self.sequence, 0, 0, 0), words(self.PUTROOTFH),
                *(words(self.LOOKUP) + opaque(name.encode()) for name in path), words(self.READ, 0, 0, 0, 0, 0, offset, count))
            if status == 0:
                return reply[-count:]
            time.sleep(2)
        sys.exit(f"NFS status {status}")


def nfs(data):
    """Exports the subvolume that cephfs has written to, and reads its file."""
    if data:
        run("ceph", "nfs", "export", "create", "cephfs", "--cluster-id", settings["nfsCluster"], "--pseudo-path", "/" + NAME,
            "--fsname", settings["fsName"], "--path", subvolume("getpath"), user="provisioner")
    server, chunk = NFS(settings["server"]), 1 << 18
    return b"".join(server.read([NAME, NAME], offset, chunk) for offset in range(0, SIZE, chunk))


way, action = sys.argv[1:]
written = hashlib.shake_256(settings["seed"].encode()).digest(SIZE) if action == "write" else None
print(hashlib.sha256({"rbd": rbd, "cephfs": cephfs, "nfs": nfs, "s3": s3}[way](written)).hexdigest())
