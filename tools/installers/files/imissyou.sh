#!/bin/sh
root=$(dirname -- "$(readlink -f -- "$0")")
exec "$root/python/bin/python3" -I "$root/app" "$@"
