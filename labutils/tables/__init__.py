"""A learner's own table: reading it, and preparing it for a fit."""
