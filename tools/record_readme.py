"""Record the README's moving picture, in a real JupyterLab: python -m tools.record_readme"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from tests.browser.lab import find_chromium, open_lab

GIF = Path(__file__).resolve().parents[1] / "docs" / "explorer.gif"
EXPLORER = """FitExplorer(
    range(6), [0, 0, 0, 1, 1, 1], "both",
    feature_names=["tumor size x"], class_names=["benign", "malignant"],
)"""


def main() -> None:
    frames = []
    with (
        TemporaryDirectory() as folder,
        open_lab(Path(folder), find_chromium()) as lab,
        lab.open(lab.write("from labutils import FitExplorer"), size=(1280, 720)) as notebook,
    ):
        notebook.run_all()
        explorer, mouse = notebook.show(EXPLORER), notebook.page.mouse
        for index, size in enumerate(np.linspace(6.5, 20, 22)):
            mouse.move(*explorer.spot(size, 1))
            if index == 0:
                mouse.down()
            explorer.wait_for_picture()
            frames.append(Image.open(BytesIO(explorer.root.screenshot())).convert("RGB"))
    first, *rest = [*frames, *frames[-2:0:-1]]
    pauses = [900 if frame in (frames[0], frames[-1]) else 70 for frame in (first, *rest)]
    first.save(GIF, save_all=True, append_images=rest, duration=pauses, loop=0)


if __name__ == "__main__":
    main()
