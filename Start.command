#!/bin/bash
# Double-click to start on macOS; it also runs on Linux. Any Python will do here, as start.py looks for the right one.
cd "$(dirname "$0")" || exit 1
NO_PYTHON=86
INSTALLER=https://www.python.org/ftp/python/3.13.7/python-3.13.7-macos11.pkg

launch() {
    for python in python3.13 python3.12 python3.11 \
        /Library/Frameworks/Python.framework/Versions/3.*/bin/python3 /opt/homebrew/bin/python3 python3 python .venv/bin/python; do
        # Without the developer tools, Apple's python3 only opens a dialog that offers them.
        if [ "$(uname)" = Darwin ] && [ "$(command -v "$python")" = /usr/bin/python3 ]; then
            xcode-select -p >/dev/null 2>&1 || continue
        fi
        if "$python" -c "" >/dev/null 2>&1; then
            "$python" start.py "$@"
            return
        fi
    done
    echo "I Miss You needs Python 3.11, 3.12 or 3.13, from https://www.python.org/downloads/ or your package manager." >&2
    return $NO_PYTHON
}

fetch_python() {
    if [ "$(/usr/sbin/sysctl -n hw.optional.arm64 2>/dev/null)" != 1 ]; then
        echo "PyTorch is no longer made for Intel Macs; use a Mac with an Apple chip, Windows or Linux." >&2
        return 1
    fi
    read -r -p "Download Python 3.13 from python.org and open its installer? [y/N] " answer
    [[ $answer == [yY]* ]] || return 1
    package="$(mktemp -d)/python.pkg"
    if ! curl --fail --location --progress-bar --output "$package" "$INSTALLER"; then
        echo "Python can't be downloaded; connect to the internet and start again." >&2
        return 1
    fi
    echo "Follow the installer. I Miss You starts when it closes."
    open -W "$package"
}

launch "$@"
status=$?
if [ $status -eq $NO_PYTHON ] && [ "$(uname)" = Darwin ] && fetch_python; then
    launch "$@"
    status=$?
fi
if [ $status -ne 0 ] && [ -t 0 ]; then
    read -r -p "Press Return to close this window. "
fi
exit $status
