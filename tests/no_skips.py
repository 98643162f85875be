"""A pytest plugin that turns a skip into a failure. scripts/check.py loads it with -p.

Off Linux, a skip whose reason names Linux is let through, because that test does not apply there.
"""

import sys

import pytest


def fail_if_skipped(report):
    # An expected failure is reported as a skip too, but it did run.
    if report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2].removeprefix("Skipped: ")
        if sys.platform == "linux" or "Linux" not in reason:
            report.outcome, report.longrepr = "failed", f"No test may be skipped: {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return fail_if_skipped((yield))
