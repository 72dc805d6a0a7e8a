#!/usr/bin/env bash
# Runs a command on a virtual screen, in a network that has only the loopback, since Firefox and WebKit have no switch
# that keeps them from calling home. Whatever the command has started ends with it.
set -euo pipefail
if (($$ != 1)); then
    exec unshare --map-root-user --net --pid --mount-proc --fork --kill-child "$0" "$@"
fi
PATH=$PATH:/usr/sbin ip link set lo up
# The screen has only an abstract socket, which belongs to this network, so its number cannot be taken.
read -r screen < <(exec Xvfb -displayfd 1 -nolisten unix -noreset -screen 0 1600x1200x24)
DISPLAY=:$screen "$@"
