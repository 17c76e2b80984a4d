"""Still pictures with a text description."""

from base64 import b64encode
from html import escape
from io import BytesIO

from IPython.display import display
from matplotlib.figure import Figure

from labutils.explorers.canvas import release

SHARP_DPI = 150


def data_url(png: bytes) -> str:
    """Return an address that holds the picture itself."""
    return f"data:image/png;base64,{b64encode(png).decode()}"


def picture_bundle(png: bytes, description: str, figure: Figure) -> dict[str, str]:
    """Return a notebook output. It has HTML too, since JupyterLab gives a bare PNG no alt text."""
    width = round(100 * figure.get_figwidth())
    return {
        "text/plain": f"Figure: {description}",
        "text/html": f'<img alt="{escape(description)}" width="{width}" src="{data_url(png)}">',
        "image/png": b64encode(png).decode(),
    }


def show(description: str) -> None:
    """Show pyplot's current figure as a still picture, with `description` for screen readers."""
    import matplotlib.pyplot as plt

    if not plt.get_fignums():
        raise ValueError("There is no figure to show. Draw one first, in the same cell.")
    figure = plt.gcf()
    canvas = figure.canvas
    plt.close(figure)
    release(canvas)
    if figure.get_layout_engine() is None:
        figure.set_layout_engine("compressed")
    png = BytesIO()
    figure.savefig(png, format="png", dpi=SHARP_DPI)
    display(picture_bundle(png.getvalue(), description, figure), raw=True)
