"""I Miss You. With no arguments it opens the window; otherwise it is the command line."""

import sys


def main() -> int:
    # Worker processes import this file again, so nothing is imported before it is needed.
    from ui.cli.run import run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
