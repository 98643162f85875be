"""The plugin that keeps the full check from passing with tests left out."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests import no_skips

SKIPS = {
    "a whole file": "pytest.importorskip('not_installed', reason='needs a towel')",
    "a mark": "@pytest.mark.skipif(True, reason='needs a towel')\ndef test_it(): pass",
    "a call": "def test_it(): pytest.skip('needs a towel')",
}


@pytest.mark.parametrize("kind", SKIPS)
def test_a_skip_fails_and_names_its_reason(kind, tmp_path):
    (tmp_path / "test_it.py").write_text(f"import pytest\n{SKIPS[kind]}\n")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "tests.no_skips"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(Path(__file__).parent.parent)},
        capture_output=True,
        text=True,
    )
    assert done.returncode in (pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.INTERRUPTED)
    assert "No test may be skipped: needs a towel" in done.stdout


@pytest.mark.parametrize(
    ("platform", "reason", "outcome"),
    [
        ("win32", "drives a Linux desktop", "skipped"),
        ("darwin", "needs Hypothesis", "failed"),
        ("linux", "drives a Linux desktop", "failed"),
    ],
)
def test_only_a_test_for_linux_may_be_skipped_elsewhere(platform, reason, outcome, monkeypatch):
    monkeypatch.setattr(no_skips, "sys", SimpleNamespace(platform=platform))
    report = pytest.CollectReport("test_it.py", "skipped", ("test_it.py", 1, reason), [])
    assert no_skips.fail_if_skipped(report).outcome == outcome
