"""Random histories of a project: nothing hand-written is lost, and spec edits need no force."""

import os
import re
from collections import Counter
from pathlib import Path

import black
from harness import files_in
from hypothesis import given, settings
from hypothesis import strategies as st
from sized_project import MEMBERS, ROWS, TABLE, generate, marks, spec

HISTORIES = int(os.environ.get("HISTORIES", 12))
MEANINGS = [
    *(f"{kind}{bits}" for kind in ("int", "uint") for bits in (8, 16, 32, 64)),
    *("bool", "bfloat16", "float16", "float32", "float64", "complex32", "complex64", "complex128"),
]
CODE, KEPT = Path("m.py"), Path("rows.py")


class Project:
    """Each hand edit writes a word or a number that occurs nowhere else."""

    def __init__(self, random):
        self.random = random
        self.members, self.region, self.folder, self.parameter = dict(MEMBERS), "one", "a", "v"
        self.count, self.by_hand, self.contested = 7000, set(), set()
        CODE.write_text(marks("one") + marks("two"))
        KEPT.write_text(TABLE)
        self.generate()

    def number(self):
        self.count += 1
        return self.count

    def unused_meaning(self):
        return self.random.choice([one for one in MEANINGS if one not in self.members.values()])

    def add_a_member(self):
        self.members[f"M{self.number() - 7000}"] = self.unused_meaning()

    def remove_a_member(self):
        if len(self.members) > 2:
            del self.members[self.random.choice(list(self.members))]

    def change_a_meaning(self):
        self.members[self.random.choice(list(self.members))] = self.unused_meaning()

    def change_the_signature(self):
        self.parameter += "v"

    def move_the_function(self):
        self.region = "two" if self.region == "one" else "one"

    def move_an_output(self):
        self.folder += "a"

    def write(self, file, pattern, replacement, *, is_contested):
        """`is_contested`: it goes where the spec says something else."""
        text = file.read_text()
        if places := list(re.finditer(pattern, text, re.MULTILINE)):
            found, number = self.random.choice(places), str(self.number())
            new = found.expand(replacement.replace("@", number))
            file.write_text(text[: found.start()] + new + text[found.end() :])
            self.by_hand.add(number)
            if is_contested:
                self.contested.add(number)

    def write_outside_the_marks(self):
        self.write(self.random.choice([CODE, KEPT]), r"\A", r"mine = @\n", is_contested=False)

    def write_between_the_rows(self):
        self.write(KEPT, r"begin width\n", r"\g<0>    **more(@),\n", is_contested=False)

    def write_into_the_function(self):
        self.write(CODE, r"^    return ", r"    log(@)\n\g<0>", is_contested=True)

    def write_a_row(self):
        self.write(KEPT, r"begin width\n", r'\g<0>    "H@": 1,\n', is_contested=True)

    def change_a_result(self):
        self.write(self.random.choice([CODE, KEPT]), r": \d\d?,", ": @,", is_contested=True)

    def delete_a_row(self):
        rows = re.findall(r"""^ +["'][ABM]\w*["']: \d\d?,\n""", KEPT.read_text(), re.MULTILINE)
        if len(rows) > 2:
            KEPT.write_text(KEPT.read_text().replace(self.random.choice(rows), ""))

    def format(self):
        mode = black.Mode(line_length=self.random.choice([12, 30, 200]))
        quote = self.random.choice("\"'")
        for file in (CODE, KEPT):
            file.write_text(black.format_str(file.read_text(), mode=mode).replace('"', quote))

    def generate(self, *flags):
        size = {"file": "m.py", "region": self.region, "parameter": self.parameter}
        spec(self.members, size=size, rows=ROWS, outputs={"json": self.folder})
        before = files_in(Path())
        status, printed = generate(*flags, status=None)
        if flags:
            self.by_hand -= self.contested
            self.contested.clear()
        assert status == (2 if self.contested else 0), printed
        found = Counter(re.findall(r"7\d{3}", CODE.read_text() + KEPT.read_text()))
        assert found == Counter(self.by_hand)
        if status:
            assert files_in(Path()) == before
            return
        assert [path.parent.name for path in Path().glob("*/*.json")] == [self.folder]
        assert CODE.read_text().count("def size") == 1
        if self.random.random() < 0.5:
            self.format()
        generate("--check")

    def force(self):
        self.generate("--force")


SPEC_EDITS = [
    *(Project.add_a_member, Project.remove_a_member, Project.change_a_meaning),
    *(Project.change_the_signature, Project.move_the_function, Project.move_an_output),
]
HAND_EDITS = [
    *(Project.write_outside_the_marks, Project.write_between_the_rows, Project.delete_a_row),
    *(Project.write_into_the_function, Project.write_a_row, Project.change_a_result),
]
STEPS = [*SPEC_EDITS * 2, *HAND_EDITS, Project.format, *[Project.generate] * 4, Project.force]


@settings(max_examples=HISTORIES)
@given(st.randoms(use_true_random=True))
def test_no_history_loses_a_token_or_needs_force_for_a_spec_edit(tmp_path_factory, random):
    start = os.getcwd()
    os.chdir(tmp_path_factory.mktemp("history"))
    try:
        project = Project(random)
        for step in random.choices(STEPS, k=16):
            step(project)
        project.generate()
    finally:
        os.chdir(start)
