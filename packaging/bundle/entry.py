"""What the bundle's executable runs."""

import multiprocessing
import sys

from cyborg_gui.__main__ import run_program

if __name__ == "__main__":
    multiprocessing.freeze_support()  # A forecast's worker is this same executable.
    sys.exit(run_program())
