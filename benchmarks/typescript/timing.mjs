// Usage: node --expose-gc timing.mjs WORK ours|theirs
import * as byHand from "./by_hand.mjs";
import * as sdk from "./generated/dist/src/index.js";

const { convert, mappings } = sdk;
const { DataType } = sdk.onnx;
const { TensorType } = sdk.onnxruntime_js;
const members = DataType.values.filter((member) => byHand.forJs(member));

const WORK = {
  mapping: { inputs: members, ours: mappings.forJs, theirs: byHand.forJs },
  convert: {
    inputs: members,
    ours: (member) => convert(member, DataType, TensorType),
    theirs: byHand.forJs,
  },
  rawMapping: {
    inputs: members.map(DataType.toValue),
    ours: mappings.fromCode,
    theirs: byHand.fromCode,
  },
};

// A program converts between several pairs, so `convert` must not have seen only one.
const enums = [DataType, TensorType, sdk.torch.ScalarType, sdk.numpy.DType, sdk.dlpack.DataType];
for (let round = 0; round < 100; round++) {
  for (const from of enums) {
    for (const to of enums) convert(from.values[round % from.values.length], from, to);
  }
}

const [name, side] = process.argv.slice(2);
const { inputs, [side]: run } = WORK[name];
let seed = 1;
const next = () => (seed = (seed * 48271) % 2147483647);
const drawn = Array.from({ length: 1 << 16 }, () => inputs[next() % inputs.length]);

function pass() {
  let checksum = 0;
  for (let place = 0; place < drawn.length; place++) checksum += run(drawn[place]).length;
  return checksum;
}

let fastest = Infinity;
for (let round = 0; round < 150; round++) {
  const start = performance.now();
  pass();
  fastest = Math.min(fastest, performance.now() - start);
}

globalThis.gc();
const before = process.memoryUsage().heapUsed;
const PASSES = 16;
for (let round = 0; round < PASSES; round++) pass();
const bytes = (process.memoryUsage().heapUsed - before) / (PASSES * drawn.length);

console.log(JSON.stringify({ nanoseconds: (fastest * 1e6) / drawn.length, bytes, checksum: pass() }));
