"""Write the front page, and add the course's bar to JupyterLite's page."""

from importlib.resources import files
from pathlib import Path

import matplotlib.style
from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib.figure import Figure

from labutils.commands.site.contents import Lesson
from labutils.datasets.bundled import load_dataset
from labutils.model.fitting import fit_logistic
from labutils.plots.boundary import plot_boundary
from labutils.plots.points import plot_data


def write_pages(site: Path, lessons: list[Lesson]) -> None:
    templates = Environment(
        loader=PackageLoader(__package__, ""), autoescape=True, undefined=StrictUndefined
    )
    front = templates.get_template("front.html").render(lessons=lessons)
    (site / "index.html").write_text(front, encoding="utf-8")
    draw_picture(site / "picture.svg")

    lab = site / "lab" / "index.html"
    head = templates.get_template("lab_head.html").render()
    lab.write_text(lab.read_text("utf-8").replace("<script", f"{head}\n<script", 1), "utf-8")
    for part in files(__package__).iterdir():
        if part.name.endswith((".css", ".js")):
            lab.with_name(part.name).write_bytes(part.read_bytes())
    (site / ".nojekyll").touch()  # or GitHub Pages drops the files whose names begin with _


def draw_picture(path: Path) -> None:
    bill = ["bill length (mm)", "bill depth (mm)"]
    penguins = load_dataset("penguins", positive="Chinstrap", negative="Adelie", features=bill)
    with matplotlib.style.context(["labutils.lab", {"svg.hashsalt": "labutils"}]):
        figure = Figure(figsize=(5, 3.8), layout="constrained")
        ax = figure.subplots()
        plot_data(penguins.X, penguins.y, ax, "Chinstrap", "Adelie", s=30)
        plot_boundary(fit_logistic(penguins.X, penguins.y, lambda_=1), ax)
        ax.set(xlabel=bill[0], ylabel=bill[1], title="Which penguin is it?")
        ax.legend(handles=ax.get_legend_handles_labels()[0][:2], loc="lower right")
        figure.savefig(path, metadata={"Date": None})
