"""Goals, figures and the machine, as Markdown."""

import os
import platform
import re
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import psutil

PACKAGES = "numpy matplotlib anywidget bqplot ipympl ipykernel jupyterlab scikit-learn pandas"


@dataclass(frozen=True)
class Goal:
    """A limit on a figure: `factor` times the `amount` of the reference called `name`."""

    factor: float
    name: str
    amount: float
    at_least: bool = False

    def met_by(self, measured):
        limit = self.factor * self.amount
        return measured >= limit if self.at_least else measured <= limit

    def __str__(self):
        factor = "" if self.factor == 1 else f"{self.factor:.3g} × "
        return f"{'≥' if self.at_least else '≤'} {factor}{self.name}"


@dataclass(frozen=True)
class Row:
    case: str
    what: str
    measured: float
    unit: str
    goal: Goal

    def cells(self):
        reference = self.goal.amount
        return [
            self.case,
            self.what,
            str(self.goal),
            f"{figure(self.measured)} {self.unit}",
            f"{figure(reference)} {self.unit}",
            f"{self.measured / reference:.2f}" if reference else "",
            "met" if self.goal.met_by(self.measured) else "**missed**",
        ]


def figure(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def print_table(name, description, rows):
    """Print each row as it arrives, since a part can take minutes."""
    print(f"\n## {name}\n\n{description}\n")
    print("| Case | What | Goal | Measured | Reference | Ratio | Result |")
    print("|---|---|---|--:|--:|--:|---|", flush=True)
    for row in rows:
        print("|", " | ".join(row.cells()), "|", flush=True)


def processor():
    details = Path("/proc/cpuinfo")
    named = details.exists() and re.search(r"model name\s*: (.*)", details.read_text())
    return named[1] if named else platform.processor() or platform.machine()


def machine():
    versions = ", ".join(f"{name} {version(name)}" for name in PACKAGES.split())
    return (
        f"{processor()}, {os.cpu_count()} cores, {psutil.virtual_memory().total / 2**30:.0f} GB, "
        f"{platform.system()}; load {psutil.getloadavg()[0]:.1f} at the start.\n"
        f"Python {platform.python_version()}, {versions}."
    )
