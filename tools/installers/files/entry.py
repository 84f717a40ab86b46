"""Starts an installed copy, as `python -I app`."""

import os
import sys

if __name__ == "__main__":
    # The workers can't be started with -I, so they are kept from the user's own Python here.
    for name in [name for name in os.environ if name.startswith("PYTHON")]:
        del os.environ[name]
    os.environ["PYTHONNOUSERSITE"] = "1"
    if sys.platform == "win32":
        # The programs that the app starts find the Visual C++ runtime there.
        os.environ["PATH"] = os.pathsep.join([sys.prefix, os.environ.get("PATH", "")])

    from main import main

    sys.exit(main())
