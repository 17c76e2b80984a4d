"""Make hand-ins, and read the results as a teacher's programs would."""

import csv
import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from bs4 import BeautifulSoup

from labutils.commands.cli import main

RIGHT, WRONG, UNTOUCHED = "correct", "not correct yet", "not attempted yet"
LESSON = "01 Classification"


def exercise(name="pick_class", status=RIGHT, *mistakes):
    return {"name": name, "status": status, "mistakes": mistakes}


def prediction(first, **changes):
    asked = {"name": "far_tumor", "question": "Which way?", "options": ["left", "right", "stay"]}
    return asked | {"happened": 1, "first": first} | changes


def record(*items, lesson=LESSON, serial=1, version=1):
    return {
        "version": version,
        "lesson": lesson,
        "serial": serial,
        "exercises": [item for item in items if "status" in item],
        "predictions": [item for item in items if "status" not in item],
    }


def code(source, data=None):
    outputs = [{"output_type": "display_data", "metadata": {}, "data": data}] if data else []
    return {"cell_type": "code", "metadata": {}, "source": [source], "outputs": outputs}


def of_cells(*cells):
    content = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(content, indent=1, ensure_ascii=False).encode()


def notebook(*records):
    shown = [code("progress()", {"application/vnd.labutils.progress+json": r}) for r in records]
    return of_cells(code("from labutils import progress"), *shown)


GOOD = notebook(record(exercise()))


def zipped(files, method=ZIP_DEFLATED):
    packed = io.BytesIO()
    with ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


class Results:
    """Run the command, and read what it wrote."""

    def __init__(self, source, out):
        assert main(["report", str(source), "--out", str(out)]) == 0
        with open(out / "marks.csv", encoding="utf-8-sig", newline="") as file:
            self.rows = list(csv.DictReader(file))
        self.files = [row["file"] for row in self.rows]
        self.page = BeautifulSoup((out / "report.html").read_bytes(), "html.parser")
        self.reasons = {
            item.text: group.summary.text
            for group in self.page.select("#files details")
            for item in group.select("li")
        }

    def texts(self, selector):
        return [" ".join(found.get_text(" ").split()) for found in self.page.select(selector)]
