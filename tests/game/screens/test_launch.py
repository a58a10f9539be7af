import os
import signal
import subprocess
import sys
from functools import partial
from subprocess import PIPE

import pytest

from tests.xvfb import ROOT, wait_for


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_points_to_the_commands():
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    del bare["SDL_VIDEODRIVER"]
    bare.pop("XDG_RUNTIME_DIR", None)
    ended = subprocess.run([sys.executable, ROOT / "main.py"], env=bare, stderr=PIPE, timeout=60)
    assert ended.returncode == 2
    assert b"no display" in ended.stderr and b"crownhead --help" in ended.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 0)])
def test_ctrl_c_and_closing_end_the_window_quietly(saves, monkeypatch, sent, status):
    """SDL turns SIGTERM into the event that the close button sends."""
    monkeypatch.delenv("SDL_NO_SIGNAL_HANDLERS", raising=False)  # an export in this process sets it
    command = [sys.executable, ROOT / "main.py", "show", "train"]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    with subprocess.Popen(command, stderr=PIPE, preexec_fn=heed) as app:
        try:
            wait_for((saves / "training.json").exists, 200)
            app.send_signal(sent)
            assert (app.wait(10), app.stderr.read()) == (status, b"")
        finally:
            app.kill()
