"""From a notebook to the window, or to a figure."""

import os
import subprocess
import threading
from typing import Any

from ballast._handover import DATA_FILE, Handover, Samplers
from ballast._program import as_options, find_program, run


class Figure:
    """What `figure` returns. A notebook displays it."""

    def __init__(self, handover: Handover, options: dict[str, object]) -> None:
        self._handover = handover
        titles = [f"--title={name}" for name, _ in handover.samplers if name]
        self._arguments = [DATA_FILE, *handover.options, *handover.methods(), *titles, *as_options(options)]
        sharpness = [] if "dpi" in options else ["--dpi=150"]
        run(["render", *self._arguments, *sharpness, "--output=shown.png"], handover.folder)
        self._png = (handover.folder / "shown.png").read_bytes()

    def _repr_png_(self) -> bytes:
        return self._png

    def save(self, path: str | os.PathLike[str]) -> None:
        """The extension chooses the format: pdf, svg, png, tex, gif, mp4 or csv."""
        run(["render", *self._arguments, f"--output={os.path.abspath(path)}"], self._handover.folder)


def figure(X: Any, y: Any, samplers: Samplers = "otos", *, seed: int | None = None,
           **options: object) -> Figure:
    """Draws a panel for each sampler. It needs the Ballast program.

    `samplers` is one, a list, or a dict by name. Each is an object with ``fit_resample``, or a method as
    the program takes it, such as ``"smote+enn"``. `seed` is by default the first sampler's
    ``random_state``, or 0. `options` are those of ``ballast render``, as in ``preset="column"``.
    """
    return Figure(Handover(X, y, samplers, seed), options)


def show(X: Any, y: Any, samplers: Samplers = "otos", *, seed: int | None = None,
         **options: object) -> "subprocess.Popen[bytes]":
    """Opens the window with a panel for each sampler, and returns its process while it stays open.

    The arguments are those of `figure`, with the window's options, as in ``classifier="knn"``.
    """
    handover = Handover(X, y, samplers, seed)
    arguments = [DATA_FILE, *handover.options, *handover.methods(), *as_options(options)]
    # The window would show bad input in a banner, where the caller expects an exception.
    run(["scene", *arguments, "--output=checked.ballast"], handover.folder)
    messages = handover.folder / "messages.txt"
    with open(messages, "wb") as errors:
        # In a session of its own, it outlasts a Ctrl+C in the notebook.
        window = subprocess.Popen([find_program(), *arguments], cwd=handover.folder, stdin=subprocess.DEVNULL,
                                  stderr=errors, start_new_session=True)
    # The thread keeps the files for as long as the window is open.
    watcher = threading.Thread(target=lambda _: window.wait(), args=[handover], daemon=True)
    watcher.start()
    watcher.join(timeout=1)
    if window.returncode:
        raise RuntimeError("The window did not open. " + messages.read_text(encoding="utf-8"))
    return window
