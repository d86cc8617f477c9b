"""Reads Swift."""
