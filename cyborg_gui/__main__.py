"""``python -m cyborg_gui``, the same as the ``cyborg-gui`` command."""

import sys

from cyborg_gui.cli import main

if __name__ == "__main__":
    sys.exit(main())
