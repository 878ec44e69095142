"""``python -m cyborg_gui``, and the ``cyborg-gui`` command."""

import sys


def run_program() -> int:
    """``cli.main``, for a process that ends with it."""
    try:
        import signal

        from cyborg_gui.cli import main

        status = main()
        # The work is over: Ctrl+C could only break Python's own tidying, with a traceback.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    except KeyboardInterrupt:  # Just before ``main`` or just after.
        return 130
    return status


if __name__ == "__main__":
    sys.exit(run_program())
