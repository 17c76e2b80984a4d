"""`python -m labutils` is the `labutils` command, even where that is not on the PATH."""

import sys

from labutils.commands.cli import main

if __name__ == "__main__":
    sys.exit(main())
