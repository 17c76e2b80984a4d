"""Draws for the lessons, answers clicks and checks exercises."""

import lazy_loader

# __init__.pyi lists the public names. Each loads on first use, so that a lesson imports only what
# it needs, and `labutils doctor` runs even where numpy or matplotlib is missing.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
