"""`python -m felicity.agent` is the `felicity` command."""

import sys

from felicity.agent.cli import main

if __name__ == "__main__":
    sys.exit(main())
