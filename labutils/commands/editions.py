"""Tell which edition of a lesson a learner's copy is, and whether it holds work of theirs.

An edition is a fingerprint of a lesson's cells. Each copy records its own in its metadata.
"""

import hashlib
import json
from pathlib import Path
from typing import Any

Notebook = dict[str, Any]

RECORD_TYPE = "application/vnd.labutils.progress+json"
# Copies from the first release do not record their edition.
FIRST_EDITIONS = {
    "01_classification.ipynb": "a72d9fc4b381435b",
    "02_sigmoid.ipynb": "8d670bd23c27ad8e",
    "03_decision_boundary.ipynb": "9c76ef3c42172ce1",
    "04_thresholds.ipynb": "4dd3ce5c87892cdc",
    "05_curved_boundaries.ipynb": "a1aeabed503a0fcc",
    "06_log_loss.ipynb": "2ae389c372420d6d",
    "07_gradient_descent.ipynb": "e101d1edc61a4178",
    "08_overfitting.ipynb": "1630bab163b44181",
    "09_your_own_data.ipynb": "9eb37a059a0e71a3",
}


def fingerprint(notebook: Notebook) -> str:
    """Return a digest of what a person writes. Opening or running a notebook leaves it the same."""
    written = [
        [
            cell["cell_type"],
            "".join(cell["source"]),
            cell["metadata"].get("tags") or None,
            cell["metadata"].get("slideshow", {}).get("slide_type") or None,
        ]
        for cell in notebook["cells"]
        if "".join(cell["source"]).strip()  # Shift+Enter on the last cell adds an empty one
    ]
    return hashlib.sha256(json.dumps(written).encode()).hexdigest()[:16]


def fresh_copy(lesson: bytes) -> Notebook:
    """Return the lesson as if it had never been run, so that no prediction is spoiled."""
    notebook = json.loads(lesson)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    notebook["metadata"]["labutils"] = {"edition": fingerprint(notebook)}
    return notebook


def edition(notebook: Notebook, name: str) -> str | None:
    """Return the edition that a copy began as, or None if that is not known."""
    return notebook["metadata"].get("labutils", {}).get("edition", FIRST_EDITIONS.get(name))


def holds_work(notebook: Notebook, path: Path) -> bool:
    """Say whether a new copy in this one's place would lose anything of the learner's."""
    outputs = [output for cell in notebook["cells"] for output in cell.get("outputs", [])]
    return (
        fingerprint(notebook) != edition(notebook, path.name)
        or any(_shows_an_answer(output.get("data", {})) for output in outputs)
        or _has_kept_work(path)
    )


def _shows_an_answer(output: dict[str, Any]) -> bool:
    """A prediction, or an exercise in an explorer, is answered with no change to any cell."""
    record, text = output.get(RECORD_TYPE, {}), "".join(output.get("text/plain", ""))
    return (
        any(asked["first"] is not None for asked in record.get("predictions", []))
        or any(
            exercise["status"] != "not attempted yet" or exercise["mistakes"]
            for exercise in record.get("exercises", [])
        )
        or text.startswith(("Exercise: correct", "Exercise: not correct"))  # the first release
    )


def _has_kept_work(path: Path) -> bool:
    """Say whether a work file beside the notebook holds anything, such as an explorer's points."""
    from labutils.work.ownership import Folder  # needs IPython, which the doctor must do without

    folder = Folder(path.parent)
    notebook = folder.notebooks[path]
    return bool(folder.unread_work_of(notebook)) or any(
        file.work for file in folder.files.values() if folder.owner(file) is notebook
    )
