"""`labutils report`: read what was handed in, write the results, and say what was left out."""

import os
import sys
from pathlib import Path

from tqdm import tqdm

from labutils.commands.report.arrivals import arrivals
from labutils.commands.report.page import counted, report_html
from labutils.commands.report.results import MARKS, PAGE, in_the_way, write_results
from labutils.commands.report.spreadsheet import marks_csv
from labutils.commands.report.tally import ClassTally

MOST_LISTED = 20


def report(source: Path, out: Path) -> None:
    """Write marks.csv and report.html in `out`, from the folder or zip `source`."""
    source, out = (Path(os.path.abspath(os.path.expanduser(path))) for path in (source, out))
    if not os.path.exists(source):
        sys.exit(f"There is no folder or zip at {source}.")
    try:
        _refuse_to_overwrite(out)
        tally = read_class(source, ignored={out / MARKS, out / PAGE})
        if not tally.marks and not tally.unmarked:
            sys.exit(f"There are no files in {source}.")
        if not tally.marks and (out / MARKS).exists():
            _print_summary(tally)
            sys.exit(f"Nothing could be marked, so the earlier results in {out} were kept.")
        _refuse_to_overwrite(out)  # reading may have taken a while
        out.mkdir(parents=True, exist_ok=True)
        write_results(out, marks_csv(tally), report_html(tally))
    except OSError as error:
        reason = "it is a file, not a folder" if os.path.isfile(out) else error.strerror
        sys.exit(
            f"Cannot write the results in {out}: {reason}.\n"
            f"Close {MARKS} if it is open, or name another folder with --out."
        )
    _print_summary(tally)
    print(f"Marks:  {out / MARKS}\nCharts: {out / PAGE}")


def read_class(source: Path, ignored: set[Path]) -> ClassTally:
    tally = ClassTally()
    with tqdm(desc="Reading", unit=" files") as bar:

        def expect(more: int) -> None:
            bar.total = (bar.total or 0) + more

        for file in arrivals(source, expect):
            if source / file.name not in ignored:
                tally.add(file)
            bar.update()
    tally.finish()
    return tally


def _refuse_to_overwrite(out: Path) -> None:
    if names := in_the_way(out):
        sys.exit(
            f"Nothing was written: your own work may be in {' and '.join(names)}, in {out}.\n"
            "Rename or move what is there, or name another folder with --out."
        )


def _print_summary(tally: ClassTally) -> None:
    print(f"Marked {counted(len(tally.marks), 'notebook')}. The marks are self-reported.")
    if tally.unmarked:
        print(f"{counted(len(tally.unmarked), 'file')} not marked:")
    for file, reason in tally.unmarked[:MOST_LISTED]:
        # A file's name could hold codes that the terminal would obey.
        print("  " + "".join(c if c.isprintable() else "?" for c in f"{file}: {reason}"))
    if len(tally.unmarked) > MOST_LISTED:
        print(f"  and {len(tally.unmarked) - MOST_LISTED:,} more, which {PAGE} lists.")
    if repeats := tally.repeats():
        print(f"{counted(len(repeats), 'possible resubmission')}, which {PAGE} lists.")
