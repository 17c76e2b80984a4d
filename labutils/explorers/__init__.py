"""Figures that answer the mouse and the keyboard."""
