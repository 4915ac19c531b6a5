"""The `migong` command."""

import signal
import sys

from migong import _native


def main() -> int:
    """Run the command, and return its exit status."""
    # Python's handler would hold Ctrl-C back until the command had finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(["migong", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
