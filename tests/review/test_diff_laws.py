"""`diff` against the generated Python, on random specs."""

# Each lambda in `questions` is called before the loop goes on.
# ruff: noqa: B023

import copy
import itertools
import tempfile
from functools import partial, reduce
from pathlib import Path

from enumbridge import json_model
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from enumbridge.naming import upper_snake
from enumbridge.render.generation import render
from enumbridge.review import compare
from harness import imported, write
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st
from random_specs import dump, specs
from review_support import flattened

REFUSED = "refused"
# Each example generates and imports two packages, so shrinking a failure would take minutes.
UNSHRUNK = [Phase.generate]


def pick(draw, things):
    return draw(st.sampled_from(sorted(things)))


def mutate(draw, spec):
    """One edit of the kind that a person makes. It may leave the spec invalid."""
    enum = spec["enums"][pick(draw, spec["enums"])]
    members, meanings = enum["members"], spec["domains"][enum["domain"]]
    name = pick(draw, members)
    member, other = members[name], members[pick(draw, members)]
    fresh = {"int": 77, "flags": 1 << 31, "string": "fresh", "composite": [7, 7]}[enum["kind"]]
    edits = "means unmap swap value add remove rename prefer label alias size when exclude"
    edit = draw(st.sampled_from((edits + " arm rest" * 3 * bool(spec["mappings"])).split()))
    if edit in ("means", "add", "prefer"):
        if edit == "add":
            member = members["ADDED"] = {"value": fresh}
        member.pop("unmapped", None)
        if edit != "prefer" or "means" not in member:
            member["means"] = pick(draw, meanings)
        for each in members.values():
            if each.get("means") == member["means"]:
                each["preferred"] = each is member
    elif edit == "unmap":
        members[name] = {"value": member["value"], "unmapped": "Gone."}
    elif edit == "swap":
        member["value"], other["value"] = other["value"], member["value"]
    elif edit == "remove" and len(members) > 1:
        del members[name]
    elif edit == "rename":
        members["RENAMED"] = members.pop(name)
    elif edit == "size":
        meanings[pick(draw, meanings)] = draw(st.sampled_from([{}, {"bits": 2}]))
    elif edit == "exclude":
        enum["excludes"] = [] if enum.get("excludes") else [list(members)[-2:]]
    elif edit in ("arm", "rest"):
        mapping = spec["mappings"][pick(draw, spec["mappings"])]
        to = {"to": pick(draw, spec["enums"][mapping["to"]]["members"]), "because": "New."}
        arm = draw(st.sampled_from([to, {"refuse": "New."}]))
        if edit == "arm":
            mapping["except"][pick(draw, spec["enums"][mapping["from"]]["members"])] = arm
        else:
            mapping[pick(draw, ["otherwise", "unknown"])] = arm
    else:
        changes = {"label": {"label": "new"}, "alias": {"aliases": []}, "when": {"when": "SWITCH"}}
        member.update(changes.get(edit, {"value": fresh}))


def questions(package, model):
    """(what was asked, about which subject) to a call, for every input that `model` has."""

    def enum_of(name):
        return reduce(getattr, name.split("."), package)

    def member_of(enum, member):
        return enum_of(enum.full_name)[upper_snake(member.identifier)]

    def named(name, value):
        return getattr(package.mappings, name)(value)

    for name, enum in model.enums.items():
        peers = [peer.full_name for peer in model.domains[enum.domain].enums]
        mappings = [m.name for m in model.mappings.values() if m.source is enum]
        raws = [member.value for member in enum.members]
        if enum.kind == "flags":
            raws += [0, *map(sum, itertools.combinations(raws, 2))]
        raws.append({"int": 77, "flags": 1 << 31, "string": "fresh"}.get(enum.kind, (7, 7)))
        for raw in raws:
            value = partial(lambda name, raw: enum_of(name)(raw), name, raw)
            yield (f"label of {raw}", name), lambda: value().label
            for peer in peers:
                yield (f"{raw} to {peer}", name), lambda: package.convert(value(), enum_of(peer))
            for mapping in mappings:
                yield (f"{mapping} of {raw}", name), partial(named, mapping, raw)
        for member in enum.members:
            value, subject = partial(member_of, enum, member), f"{name}.{member.name}"
            yield ("value", subject), value
            yield ("label", subject), lambda: value().label
            yield ("size", subject), lambda: value().byte_size(64)
            for text in member.spellings:
                yield (f"parse {text}", subject), lambda: enum_of(name).parse(text)
            for peer in peers:
                asked = ("convert", f"{subject} -> {peer}")
                yield asked, lambda: package.convert(value(), enum_of(peer))
            for mapping in mappings:
                yield ("map", f"{mapping}({member.name})"), lambda: named(mapping, value())


def answers(model, asked_of, folder):
    for path, content in render(model, model.outputs["python"]).files.items():
        write(folder / path, content.decode())
    found = {}
    with imported(folder, model.name) as package:
        for question, call in questions(package, asked_of):
            try:
                answer = call()
                found[question] = getattr(answer, "value", answer)
            except (ValueError, KeyError, AttributeError):
                found[question] = REFUSED
    return found


def loaded(spec, folder):
    spec = {**spec, "outputs": {"python": {"dir": "out", "tests": False}}}
    return load(write(folder / "enumbridge.yaml", dump(spec)))


@settings(max_examples=80, phases=UNSHRUNK)
@given(specs(), st.data())
def test_every_answer_that_differs_is_reported(spec, data):
    mutated = copy.deepcopy(spec)
    for _ in range(data.draw(st.integers(1, 2))):
        mutate(data.draw, mutated)
    with tempfile.TemporaryDirectory() as scratch:
        old = loaded(spec, Path(scratch, "old"))
        try:
            new = loaded(mutated, Path(scratch, "new"))
        except EnumbridgeError:
            assume(False)
        before = answers(old, old, Path(scratch, "old"))
        after = answers(new, old, Path(scratch, "new"))
    changes = flattened(compare(old, new))
    subjects = {change.subject for change in changes}
    for (what, subject), answer in before.items():
        if answer == after[what, subject]:
            continue
        assert changes, (what, subject)
        if what in ("convert", "map", "value", "label", "size") and is_kept(subject, new):
            # An enum's conversion to itself changes with the member's own value.
            source, _, target = subject.partition(" -> ")
            assert subject in subjects or (source in subjects and source.startswith(target + "."))
        # Only a raw value that was no member may change without breaking anyone.
        if answer != REFUSED and not what.endswith(("77", "fresh", "(7, 7)", str(1 << 31))):
            assert any(change.severity == "breaking" for change in changes), (what, subject)
    # And nothing is cried wolf over.
    for change in changes:
        if change.kind == "CONVERSION_REFUSED" and ("convert", change.subject) in after:
            assert after["convert", change.subject] == REFUSED


def is_kept(subject, model):
    if "(" in subject:
        mapping, member = subject.rstrip(")").split("(")
        return member in model.mappings[mapping].source.by_name
    enum, _, member = subject.partition(" -> ")[0].rpartition(".")
    return member in model.enums[enum].by_name


def respelt(draw, value):
    """The same data with its keys in another order and its numbers in another base."""
    if isinstance(value, dict):
        keys = draw(st.permutations(list(value)))
        # A composite's values are given in the order of its fields.
        return {key: value[key] if key == "fields" else respelt(draw, value[key]) for key in keys}
    if isinstance(value, list):
        return [respelt(draw, item) for item in value]
    return draw(st.sampled_from([int, hex, bin]))(value) if type(value) is int else value


@settings(max_examples=30, phases=UNSHRUNK)
@given(specs(), st.data())
def test_specs_that_differ_only_in_form_give_no_change(spec, data):
    other = {**spec, **respelt(data.draw, {k: spec[k] for k in ("domains", "enums", "mappings")})}
    moved = pick(data.draw, other["enums"])
    part = {"enumbridge": 1, "enums": {moved: other["enums"].pop(moved)}}
    with tempfile.TemporaryDirectory() as scratch:
        old = loaded(spec, Path(scratch, "old"))
        write(Path(scratch, "new", "part.yaml"), "# Moved here.\n" + dump(part))
        new = loaded({**other, "include": "part.yaml"}, Path(scratch, "new"))
        assert answers(old, old, Path(scratch, "old")) == answers(new, old, Path(scratch, "new"))
    assert compare(old, new) == []
    assert compare(json_model.loads(json_model.dumps(old).encode(), "old.json"), new) == []
