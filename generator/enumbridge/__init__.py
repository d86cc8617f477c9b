"""Conversion tables for Python, Rust and C++ from one YAML spec."""

__version__ = "0.1.0"
