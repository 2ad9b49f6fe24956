"""Runs each wanted copy in a fork of this one warm Python. batch.h has the protocol."""
import gc
import os
import signal
import sys
import types

# Loaded once here, and not in every fork.
for common in "array bisect collections functools heapq itertools math threading".split():
    __import__(common)


def wait_for_turn() -> str:
    """Returns only in a fork, with the number of the copy that it is to run."""
    milliseconds, *numbers = os.environ["FORKWALK_EDITS"].split()
    seconds = int(milliseconds) / 1000
    gc.freeze()
    for number in numbers:
        if not os.fork():
            signal.setitimer(signal.ITIMER_PROF, seconds)
            signal.alarm(2 + int(10 * seconds))
            return number
        os.write(1, b"\f\v\f\v\t" if os.wait()[1] else b"\f\v\f\v\n")
        os.lseek(0, 0, os.SEEK_SET)
    os._exit(0)


path = os.path.join(os.path.dirname(__file__), f"edit_{wait_for_turn()}.py")
runner, copy = sys.modules["__main__"], types.ModuleType("__main__")
sys.modules["__main__"], copy.__file__ = copy, path
with open(path, "rb") as source:
    code = compile(source.read(), path, "exec")
exec(code, vars(copy))
