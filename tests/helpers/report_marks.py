"""Checks that a report marks each change and links to it, whatever its kind."""

import html
import json
import re
from urllib.parse import parse_qsl

from enumbridge.review import compare
from enumbridge.review.report import Base, render_report
from review_support import flattened


def assert_every_change_is_marked(old, new):
    changes = compare(old, new)
    page = render_report(new, Base("old", old, changes, ()))
    listing = re.search('<section id="changes">.*?</section>', page, re.DOTALL)[0]
    data = json.loads(re.search('type="application/json">(.*?)</script>', page)[1])
    links = re.findall('<a href="#(.*?)"', listing)
    for change, link in zip(flattened(changes), links, strict=True):
        (anchor, _), *settings = parse_qsl(html.unescape(link), keep_blank_values=True)
        subject = change.subject or change.effects[0].subject
        if settings:
            [(_, pair)] = settings
            source, target = pair.split(",")
            member = anchor.removeprefix("from-")
            assert subject == f"{source}.{member} -> {target}"
            assert member in data["changed"][pair]
            assert re.search(f'title="{source} → {target}:[^>]*>\\d+<mark>', page), change
            continue
        [element] = re.findall(
            f' id="{re.escape(anchor)}".*?</(?:div|th|tr|li|summary)>', page, re.DOTALL
        )
        assert "<mark>" in element, change
        # The package is where a change ends up when nothing else will have it.
        assert not anchor.startswith("package-") or change.location == new.location, change
        if subject.partition(" -> ")[0] in (*new.enums, *new.mappings, *new.records):
            assert subject.startswith(anchor.partition("-")[2]), (anchor, change)
