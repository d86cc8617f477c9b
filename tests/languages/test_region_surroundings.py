"""A region defines names of its own, beside those in the user's file."""

import pytest
from enumbridge import generate
from enumbridge.diagnostics import EnumbridgeError
from harness import imported, write, write_spec

PYTHON_MARKS = "# enumbridge: begin r\n# enumbridge: end r\n"


def spec_in(folder, language, signature, name="demo"):
    body = f"""
        use: [dtype]
        enums: {{a.K: {{domain: dtype, members: [FLOAT32, INT8]}}}}
        mappings:
          size:
            from: a.K
            to: byte_size
            otherwise: refuse
            {language}: {{takes: raw, {signature}}}
        outputs: {{{language}: {{dir: ., emit: mappings}}}}
    """
    return write_spec(folder, body, name).rename(folder / f"{name}.yaml")


def refusal(spec, file):
    """The one error. The file must be as it was."""
    before = file.read_bytes()
    with pytest.raises(EnumbridgeError) as caught:
        generate(spec)
    assert file.read_bytes() == before
    [error] = caught.value.diagnostics
    return error


@pytest.mark.parametrize(
    "code",
    [
        "_SIZE = 4096",
        "_SIZE: int = 4096",
        "page, _SIZE = 1, 4096",
        "(page, _SIZE) = 1, 4096",
        "page = _SIZE = 4096",
        "if True:\n    _SIZE = 4096",
        "from mmap import PAGESIZE as _SIZE",
        "from sizes import (\n    other,\n    _SIZE,\n)",
        "def size(code): ...",
        "class Unsupported(Exception): ...",
    ],
)
@pytest.mark.parametrize("is_above", [True, False])
def test_a_python_region_replaces_no_name_of_the_users(tmp_path, code, is_above):
    text = f"{code}\n{PYTHON_MARKS}" if is_above else f"{PYTHON_MARKS}{code}\n"
    file = write(tmp_path / "m.py", text)
    error = refusal(spec_in(tmp_path, "python", "file: m.py, region: r"), file)
    name, at = error.message.split("`")[1], error.location
    assert text.splitlines()[at.line - 1][at.column - 1 :].startswith(name)


def test_python_code_can_use_and_wrap_what_the_region_defines(tmp_path):
    text = '''
        """_SIZE = 1"""
        from functools import cache
        from mmap import PAGESIZE as page
        from typing import overload

        class Other:
            _SIZE = 2
            def size(self):
                _SIZE = 3

        @overload
        def size(value: int) -> int: ...

        if page:
            # enumbridge: begin r
            # enumbridge: end r
        _SIZE[7] = 8
        options = dict(size=size, _SIZE=_SIZE == {})
        size = cache(size)
    '''
    write(tmp_path / "m.py", text)
    for _ in range(2):
        generate(spec_in(tmp_path, "python", "file: m.py, region: r"))
    with imported(tmp_path, "m") as module:
        assert (module.size(0), module.size(7)) == (4, 8)


@pytest.mark.parametrize("owner", ["", ", class: A"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_python_function_is_not_written_within_a_class(tmp_path, owner, line_end):
    text = "class A:\n    def g(self):\n        pass\n\n    # enumbridge: begin r\n"
    file = tmp_path / "m.py"
    file.write_bytes(f"{text}    # enumbridge: end r\n".replace("\n", line_end).encode())
    error = refusal(spec_in(tmp_path, "python", f"file: m.py, region: r{owner}"), file)
    assert error.location.line == 5 and "within a class" in error.message


def test_a_python_constant_can_be_an_attribute_of_a_class(tmp_path):
    write(tmp_path / "m.py", "class A:\n    # enumbridge: begin r\n    # enumbridge: end r\n")
    generate(spec_in(tmp_path, "python", "file: m.py, region: r, constant: true"))
    with imported(tmp_path, "m") as module:
        assert module.A.SIZE == {0: 4, 1: 1}


def rust_marks(name):
    return f"// enumbridge: begin {name}\n// enumbridge: end {name}\n"


def test_two_specs_do_not_both_define_the_error_in_one_rust_module(tmp_path):
    file = write(tmp_path / "m.rs", rust_marks("one") + rust_marks("other"))
    generate(spec_in(tmp_path, "rust", "file: m.rs, region: one"))
    second = spec_in(tmp_path, "rust", "file: m.rs, region: other, name: width", "second")
    assert refusal(second, file).message.startswith("`Unsupported` is defined here")


@pytest.mark.parametrize(
    "code", ["pub struct Unsupported;", "use crate::errors::{Other, Unsupported};"]
)
def test_a_rust_region_does_not_define_a_type_of_the_users(tmp_path, code):
    file = write(tmp_path / "m.rs", f"{code}\n{rust_marks('r')}")
    assert refusal(spec_in(tmp_path, "rust", "file: m.rs, region: r"), file).location.line == 1


def test_the_regions_of_one_spec_share_the_error_and_another_module_has_its_own(tmp_path):
    inner = 'mod inner { pub struct Unsupported; }\nconst TEXT: &str = "struct Unsupported";\n'
    file = write(tmp_path / "m.rs", inner + rust_marks("one") + rust_marks("other"))
    spec = spec_in(tmp_path, "rust", "file: m.rs, region: one")
    other = "  width: {from: a.K, to: byte_size, otherwise: refuse, rust: SIGNATURE}\noutputs:"
    other = other.replace("SIGNATURE", "{takes: raw, file: m.rs, region: other}")
    spec.write_text(spec.read_text().replace("outputs:", other))
    for _ in range(2):
        generate(spec)
    assert file.read_text().count("struct Unsupported {") == 1
