"""Appends to each file that it is given, and syncs it, until /tmp/stop exists. An I/O error ends it.

After each round, /tmp/rounds has the number of rounds.
"""
import os
import sys
import time

files = [open(name, "ab", buffering=0) for name in sys.argv[1:]]
rounds = 0
while not os.path.exists("/tmp/stop"):
    for file in files:
        file.write(os.urandom(4096))
        os.fsync(file.fileno())
    rounds += 1
    with open("/tmp/rounds.new", "w") as count:
        count.write(str(rounds))
    os.rename("/tmp/rounds.new", "/tmp/rounds")
    time.sleep(1)
