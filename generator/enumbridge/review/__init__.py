"""What a reviewer reads: the changes between two models, `explain` and the HTML report."""

from enumbridge.review.changes import Change
from enumbridge.review.rules import compare

__all__ = ["Change", "compare"]
