"""Run the lessons again, and store their outputs so that they read well with no kernel."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

LESSONS = Path(__file__).resolve().parents[1] / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
IPYMPL_HTML = "jupyter-widgets widget-label"
# No version numbers and no widget state: the file is the same whoever refreshes it.
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


class WidgetBlindClient(NotebookClient):
    """Runs a notebook without recording or answering what its widgets say."""

    def handle_comm_msg(self, outs: list[NotebookNode], msg: Any, cell_index: int) -> None:
        pass


def execute(notebook: NotebookNode) -> None:
    """Run every cell with this Python, in an empty folder like a new learner's."""
    this_python = KernelSpecManager(kernel_dirs=[])
    kernel = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=this_python)
    client = WidgetBlindClient(notebook, kernel, timeout=300, record_timing=False)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        client.execute(cwd=folder, cleanup_kc=True)


def without_widgets(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Drop what only a live kernel can show, and join printed text that arrived in pieces."""
    kept: list[NotebookNode] = []
    for output in outputs:
        bundle = output.get("data", {})
        bundle.pop(WIDGET_VIEW, None)
        if IPYMPL_HTML in bundle.get("text/html", ""):
            del bundle["text/html"]
        if "data" in output and not bundle:
            continue
        if output.output_type == "stream" and kept and kept[-1].get("name") == output.name:
            kept[-1].text += output.text
        else:
            kept.append(output)
    return kept


def refresh(path: Path) -> bool:
    """Run one notebook and store its outputs. Return whether the file changed."""
    notebook = nbformat.read(path, as_version=4)
    notebook.nbformat_minor = 5  # the first format with cell ids
    _, notebook = nbformat.validator.normalize(notebook)  # adds missing ids, and keeps the others
    execute(notebook)
    notebook.metadata = METADATA
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        if cell.cell_type == "code":
            cell.outputs = without_widgets(cell.outputs)
    content = f"{nbformat.writes(notebook)}\n".encode()
    changed = content != path.read_bytes()
    if changed:
        path.write_bytes(content)
    return changed


def find(name: str) -> list[Path]:
    """Return the notebook at this path, or else the lessons with this in their file name."""
    if Path(name).is_file():
        return [Path(name)]
    lessons = [path for path in sorted(LESSONS.glob("*.ipynb")) if name in path.name]
    return lessons or sys.exit(f"No lesson in {LESSONS} has {name!r} in its name.")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python run.py refresh", description=__doc__)
    parser.add_argument("names", nargs="*", default=[""], help="paths, or parts of names: 03 loss")
    status = 0
    for path in [path for name in parser.parse_args().names for path in find(name)]:
        try:
            print(f"{path.name}: {'updated' if refresh(path) else 'unchanged'}", flush=True)
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            print(f"{path.name}: failed, and was left as it is.\n{error}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
