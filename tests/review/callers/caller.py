"""Uses the conformance library in ways that its generated tests do not."""

from conformance import Unsupported, host, mappings, npu, wire

assert {member.name for member in wire.Element} == {"FLOAT32", "FLOAT16", "INT8", "STRING"}
assert (int(npu.Element.F32), repr(host.Element.FLOAT)) == (-1, "<Element.FLOAT: 1>")
assert (len(npu.Element), len(host.Op), len(wire.Packed)) == (7, 18, 5)
assert not npu.Element.BFLOAT16.is_available
assert issubclass(Unsupported, ValueError)

assert (host.Options.HALF | host.Options.QUIET).value == 3
assert [host.Options(bits).name for bits in (5, 6)] == ["HALF|CPU_ONLY", "QUIET|CPU_ONLY"]
assert (~host.Options.HALF, ~npu.Options.HALF) == (14, 3)

assert host.Limits(low=1).high == 9
assert npu.Tensor(type=npu.Element.F32).priority == 3
assert host.Tensor(element=host.Element.FLOAT).storage is host.Element.INT8

for function in (mappings.for_npu, mappings.or_text, mappings.width, mappings.is_float):
    assert function(value=host.Element.FLOAT)
assert isinstance(mappings.traits(value=wire.Element.INT8), mappings.TraitsRow)
