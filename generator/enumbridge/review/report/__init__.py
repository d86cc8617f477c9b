"""The HTML report: one offline page with everything that a model decides."""

from __future__ import annotations

from pathlib import Path

from enumbridge.diagnostics import counted
from enumbridge.model import Model
from enumbridge.output.banner import MARK
from enumbridge.render.rendering import environment
from enumbridge.review import phrases
from enumbridge.review.changes import TITLES
from enumbridge.review.formats import tally
from enumbridge.review.report.domains import domain_view
from enumbridge.review.report.kept import place_views
from enumbridge.review.report.mappings import mapping_view
from enumbridge.review.report.marks import Base, Marks
from enumbridge.review.report.paths import Paths
from enumbridge.review.report.script_data import script_data

__all__ = ["Base", "render_report"]

_MOST_EFFECTS = 500


def render_report(model: Model, base: Base | None) -> str:
    marks = Marks(model, base)
    paths = Paths(Path(model.location.source.name).parent)
    mappings = [mapping_view(mapping) for mapping in model.mappings.values()]
    domains = sorted(model.domains.values(), key=lambda domain: -len(domain.enums))
    places = place_views(model, base.model if base else None)
    if any(place.word for place in places):
        marks.sections.add("rows")
    return (
        environment(autoescape=True)
        .get_template("report/page.html.jinja")
        .render(
            mark=MARK,
            model=model,
            totals=_totals(model),
            base=base,
            tally=tally(base.changes) if base else "",
            domains=[domain_view(model, domain, marks, paths) for domain in domains],
            mappings=mappings,
            inexact=[(m, arm) for m in mappings for arm in m.arms if arm.needs_review],
            places=places,
            marks=marks,
            paths=paths,
            data=script_data(model, marks, paths),
            titles=TITLES,
            most_effects=_MOST_EFFECTS,
            phrases=phrases,
            counted=counted,
        )
    )


def _totals(model: Model) -> str:
    pairs = sum(len(d.enums) * (len(d.enums) - 1) for d in model.domains.values())
    counts = {
        "runtime": len(model.runtimes),
        "enum": len(model.enums),
        "conversion": pairs,
        "named mapping": len(model.mappings),
    }
    return " · ".join(counted(number, noun) for noun, number in counts.items() if number)
