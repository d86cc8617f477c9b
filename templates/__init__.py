"""Jinja templates, one folder for each output."""
