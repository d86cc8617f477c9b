import { Tensor } from "onnxruntime-common";
import { codeOfJsType, jsTypeFromCode } from "ort_sdk/mappings";
import { TensorType } from "ort_sdk/onnxruntime_js";

/** Wraps an output of the C API, which gives its element type as a number. */
function tensorOf(code: number, bytes: ArrayBuffer, dims: number[]): Tensor {
  const type = jsTypeFromCode(code);
  const member = TensorType.fromNative(type);
  const Host = member && TensorType.hostType(member);
  if (!Host) throw new Error(`no typed array holds ${type}`);
  return new Tensor(type, new Host(bytes), dims);
}

const output = tensorOf(1, Float32Array.of(1, 2, 3, 4).buffer, [2, 2]);
console.log(output.type, output.dims, output.data);

const input = new Tensor(BigInt64Array.of(101n, 2023n));
console.log(`${input.type} is ${codeOfJsType(input.type)} in the C API`);

try {
  tensorOf(16, new ArrayBuffer(2), [1]);
} catch (error) {
  console.log((error as Error).message);
}
