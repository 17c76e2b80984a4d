"""Made-up digits in several styles, as a shaky hand draws them with a mouse."""

import numpy as np
from scipy.interpolate import CubicSpline

# Each pair of figures is a place (across, up). A comma makes a corner, and a slash lifts the pen.
STYLES = {
    0: ["39 17 04 11 30 51 64 57 39", "49 18 04 20 51 66 49 38"],
    1: ["39 30", "17 39,39 30", "49 20", "27 39,39 30/10 50"],
    2: ["07 29 58 55 00,00 60", "17 39 57 33 00,00 21 40 60", "08 39 67 44 10,10 70"],
    3: [
        "08 39 57 25,25 54 62 30 01",
        "09 59,59 26,26 55 52 30 01",
        "18 39 58 56 35,35 53 51 30 11",
    ],
    4: ["19 04,04 64/59 50", "49 03,03 63/49 40", "29 03,03 63/46 40"],
    5: ["69 19,19 05,05 36 64 51 20 01", "19 15,15 45 53 41 00/19 69"],
    6: ["59 27 03 20 51 53 34 02", "49 16 02 30 62 44 13", "58 39 17 03 30 62 45 04"],
    7: ["09 69,69 20", "09 69,69 30/15 65", "08 09,09 59,59 44 30"],
    8: ["58 39 17 35 52 30 12 35 58", "39 17 35 57 39/35 02 30 62 35"],
    9: ["58 39 07 25 57,58 50", "68 39 07 25 67,68 63 40 11", "58 39 17 35 58,58 30"],
}


def drawn(style, random):
    """Return strokes on a pad of 100 × 100, of any size, slant and place."""
    size, slant = random.uniform(4, 8), random.normal(0.05, 0.12)
    shape = size * np.array([[random.uniform(0.7, 1.2), 0], [slant, 1]])
    middle, shake = random.uniform(42, 58, 2), random.normal(0, 0.25, (100, 2))

    def curve(text):
        places = np.array([divmod(int(pair), 10) + shake[int(pair)] for pair in text.split()])
        steps = np.linspace(0, len(places) - 1, random.integers(2, 6) * len(places))
        return CubicSpline(range(len(places)), places, bc_type="natural")(steps)

    strokes = [np.vstack([curve(part) for part in each.split(",")]) for each in style.split("/")]
    return [np.clip((stroke - [3, 4.5]) @ shape + middle, 0, 100) for stroke in strokes]
