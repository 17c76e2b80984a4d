"""Time labutils against its goals, and print a Markdown table for each part.

Name parts, cases or both. Cases alone run in every part that has them.

    python -m benchmarks                        everything
    python -m benchmarks fits imports           two parts
    python -m benchmarks spam --ratio 2         one case, at one pixel ratio
    python -m benchmarks 03                     Run All on one lesson
"""

import argparse
import inspect
import sys
import traceback
from functools import partial

from benchmarks import explorers, fit_table, imports, lessons, mathematics, softmax, tables
from benchmarks.cases import CASES
from benchmarks.report import machine, print_table

# Each part yields rows, and its docstring heads its table. Beside it, the cases that it knows.
PARTS = {
    "explorers": (explorers.explorers, list(CASES)),
    "link": (explorers.link, [name for name, case in CASES.items() if not case.crowded]),
    "fits": (mathematics.small_fits, []),
    "scale": (mathematics.many_rows, []),
    "softmax": (softmax.many_classes, []),
    "table": (tables.reading, []),
    "fit_table": (fit_table.whole_tables, []),
    "imports": (imports.importing, []),
    "lessons": (lessons.run_all, list(lessons.LESSONS)),
}


def parse_arguments():
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog=f"parts: {' '.join(PARTS)}\ncases: {' '.join([*CASES, *lessons.LESSONS])}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", help="parts or cases")
    parser.add_argument("--ratio", type=int, choices=(1, 2), help="only this pixel ratio")
    options = parser.parse_args()
    if unknown := set(options.names) - {*PARTS, *CASES, *lessons.LESSONS}:
        parser.error(f"no part or case is named {', '.join(sorted(unknown))}; see --help")
    return options


def chosen(names, ratios):
    """Yield the name, the description and a way to run each part that `names` asks for."""
    parts = [name for name in names if name in PARTS]
    cases = [name for name in names if name not in PARTS]
    for name in parts or PARTS:
        part, known = PARTS[name]
        wanted = [case for case in cases if case in known]
        if wanted or parts or not cases:
            run = partial(part, wanted or known, ratios) if known else part
            yield name, inspect.getdoc(part), run


def main():
    options, broken = parse_arguments(), []
    print(machine())
    for name, description, run in chosen(
        options.names, [options.ratio] if options.ratio else [1, 2]
    ):
        try:
            print_table(name, description, run())
        except Exception:  # one broken part should not cost the others' minutes
            traceback.print_exc()
            broken.append(name)
    if broken:
        sys.exit(f"These parts did not finish: {', '.join(broken)}")


if __name__ == "__main__":
    main()
