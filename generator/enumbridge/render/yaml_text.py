"""Values as YAML, for the templates that draft a spec."""

from __future__ import annotations

import sys

import yaml


def flow(value: object) -> str:
    """YAML on one line."""
    text = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=sys.maxsize)
    return text.strip()[1:-1]
