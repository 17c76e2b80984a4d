"""marks.csv: a row for each notebook."""

import csv
import io
import re

from labutils.commands.report.tally import ClassTally

FIRST_COLUMNS = ["file", "lesson", "correct", "out_of"]
# A spreadsheet takes the first for a formula, and the second for a number or a date.
NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\d\s.,:/%eE+\-]*\d[\s%]*$")


def marks_csv(tally: ClassTally) -> bytes:
    """Return the table. A cell is empty where the exercise is not in that notebook's lesson."""
    names = list(dict.fromkeys(n for lesson in tally.lessons.values() for n in lesson.statuses))
    headings = [f"{name} (exercise)" if name in FIRST_COLUMNS else name for name in names]
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(FIRST_COLUMNS + [as_text(heading) for heading in headings])
    for marks in tally.marks:
        row = [as_text(marks.file), as_text(marks.lesson), marks.correct, len(marks.statuses)]
        writer.writerow(row + [marks.statuses.get(name, "") for name in names])
    # Without the byte order mark, Excel garbles every letter outside ASCII.
    return table.getvalue().encode("utf-8-sig", "backslashreplace")


def as_text(name: str) -> str:
    """Return the name in a form that a spreadsheet shows, and does not compute."""
    return f"'{name}" if NOT_TEXT.match(name) else name
