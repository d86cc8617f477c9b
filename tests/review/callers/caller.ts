
// Uses the conformance library in ways that its generated tests do not. It is appended to them.
import * as called from "../src/index.js";

function bitsOf(code: called.wire.Code): number {
  switch (code) {
    case called.wire.Code.Int:
    case called.wire.Code.Uint:
      return 8;
    case called.wire.Code.Float:
      return 32;
  }
}

{
  const { host, mappings, npu, wire } = called;
  const limits: called.host.Limits = { low: 1, high: 2, isHard: true, isShared: false };
  const row: called.mappings.TraitsRow | undefined = mappings.traits(wire.Element.Int8);
  const text: called.wire.Element = mappings.orText("host.Element.FLOAT");
  const holding = {
    switch: bitsOf(wire.Code.Float) === 32,
    literal: text === "wire.Element.FLOAT32",
    operator: (host.Options.Half | host.Options.Quiet) === 3,
    flags: host.Options.values.length === 4 && npu.Options.values.length === 3,
    availability: !npu.Element.isAvailable(npu.Element.Bfloat16),
    vocabulary: host.Options.domain === "option" && host.Element.meaning(host.Element.Double) === "float64",
    records: mappings.limitsForNpu(limits).isHard && row?.cType === "signed char",
  };
  for (const [what, holds] of Object.entries(holding)) {
    if (!holds) throw new Error(`the caller gets another value: ${what}`);
  }
}
