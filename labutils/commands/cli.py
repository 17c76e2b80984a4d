"""The `labutils` command."""

import argparse
import io
import sys
from importlib.util import find_spec
from pathlib import Path

from labutils.commands.doctor import doctor
from labutils.commands.start import DEFAULT_FOLDER, start


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="labutils", description="A course in classification.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser(
        "start",
        help="copy the lessons into a folder, and open them in JupyterLab",
        usage="labutils start [DIR] [--no-launch] [options for JupyterLab]",
        description=f"Copy the lessons into DIR (by default {DEFAULT_FOLDER}), and open the first "
        "in JupyterLab. Your work is never overwritten. Options for JupyterLab, such as "
        "--port 9999, come after DIR.",
        allow_abbrev=False,
    ).add_argument("--no-launch", action="store_true", help="only copy the lessons")
    commands.add_parser("doctor", help="check what the explorers need, and say how to mend it")
    report = commands.add_parser(
        "report",
        help="make marks and charts from the notebooks that a class handed in",
        description="Read the saved notebooks in FOLDER, and write marks.csv and report.html. "
        "Nothing in the notebooks is run, so the marks are self-reported.",
    )
    report.add_argument("folder", type=Path, metavar="FOLDER", help="a folder, or a zip")
    report.add_argument(
        "--out", type=Path, default=".", metavar="DIR", help="where to write (by default, here)"
    )
    site = commands.add_parser(
        "site",
        help="build the course as a static site, on which learners install nothing",
        description="Write the course into DIR as a site for any plain file server. DIR must be "
        "new, empty or an earlier site.",
    )
    site.add_argument("folder", type=Path, metavar="DIR", help="where to write the site")
    site.add_argument(
        "--pyodide",
        metavar="FOLDER_OR_URL",
        help="a Pyodide to use in place of the public one; a folder is carried in the site",
    )
    site.add_argument(
        "--lessons",
        type=Path,
        metavar="FOLDER",
        help="your own notebooks and data, in place of the course's; all of it becomes public",
    )
    return parser


def run_report(folder: Path, out: Path) -> None:
    try:  # imported late, because the doctor must run where these libraries are missing
        from labutils.commands.report.command import report
    except ImportError as error:
        sys.exit(f"The report cannot start: {error}. For the cure, run: labutils doctor")
    report(folder, out)


def run_site(folder: Path, pyodide: str | None, lessons: Path | None) -> None:
    if not find_spec("jupyterlite_core"):
        sys.exit(
            "Building the site needs the extra labutils[site]. In the course's folder, run:\n"
            '  python -m pip install ".[site]"'
        )
    from labutils.commands.site.command import site

    site(folder, pyodide, lessons)


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console can show every path
    parser = make_parser()
    options, rest = parser.parse_known_args(arguments)
    try:
        if options.command == "doctor":
            return parser.error("doctor takes no arguments") if rest else doctor()
        if options.command == "report":
            if rest:
                parser.error(f"report takes one FOLDER and --out DIR, but not: {' '.join(rest)}")
            run_report(options.folder, options.out)
            return 0
        if options.command == "site":
            if rest:
                parser.error(f"site takes one DIR, --pyodide and --lessons, not: {' '.join(rest)}")
            run_site(options.folder, options.pyodide, options.lessons)
            return 0
        # Only the first word can be DIR: argparse would take the 9999 of `--port 9999` for it.
        folder = rest.pop(0) if rest and not rest[0].startswith("-") else DEFAULT_FOLDER
        start(Path(folder), not options.no_launch, [word for word in rest if word != "--"])
    except KeyboardInterrupt:
        return 130
    return 0
