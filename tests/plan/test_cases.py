from conformance_suite import REFUSED, answers
from harness import write_spec


def test_a_constant_is_not_expected_to_give_its_fallback_for_a_value_that_is_no_member(tmp_path):
    body = """
        enums: {a.E: {members: [ONE, TWO]}}
        mappings:
          m: {from: a.E, to: u8, values: {ONE: 1}, otherwise: {to: 9}, cpp: {constant: true}}
        outputs: {cpp: out}
    """
    found = answers(write_spec(tmp_path, body), "cpp")["mapping.m"]
    assert (found.pop(("call", "", "ONE")), found.pop(("call", "", "TWO"))) == (1, 9)
    assert set(found.values()) == {REFUSED}
