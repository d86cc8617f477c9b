"""Packages that `npm pack` made, used from a project of their own."""

import shutil

import pytest
from conformance_suite import conformance_spec, saved
from harness import ROOT, cli, code_blocks, run, write
from typescript_projects import NPM_INSTALL, evaluated, packed, tsc

pytestmark = pytest.mark.system

PAGE = "docs/typescript.md"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """It has installed the manual's package `sdk` and the package `conformance`."""
    manual, conformance, app = map(tmp_path_factory.mktemp, ("manual", "conformance", "app"))
    write(manual / "enumbridge.yaml", code_blocks(PAGE, "yaml")[0])
    [driver] = [block for block in code_blocks(PAGE, "ts") if block.startswith("export enum")]
    write(manual / "out/driver.ts", driver)
    saved(conformance_spec("typescript"), conformance)
    for folder in (manual, conformance):
        cli("generate", "--strict", cwd=folder)
    run("npm", "test", cwd=manual / "out")
    write(app / "package.json", '{"type": "module"}')
    run(*NPM_INSTALL, "--offline", packed(manual / "out"), packed(conformance / "out"), cwd=app)
    return app


def test_the_manuals_examples_compile_and_hold(app):
    examples = [block for block in code_blocks(PAGE, "ts") if "assert." in block]
    assert len(examples) == 4
    declared = "declare const assert: Record<'equal' | 'deepEqual', <T>(a: T, b: T) => void>;\n"
    write(app / "manual.ts", declared + "".join(examples))
    tsc(app, "manual.ts")
    evaluated(app, 'globalThis.assert = assert; await import("./built/manual.js");')


def test_a_package_holds_no_tests_and_no_sources(app):
    package = app / "node_modules/conformance"
    assert {path.name for path in package.iterdir()} == {"package.json", "dist"}
    assert {path.name for path in (package / "dist").iterdir()} == {"src"}


def test_mixing_enums_or_domains_does_not_compile(app):
    wrong = [
        "host.Element.toValue(npu.Element.Int8)",
        "host.Element.toValue(3)",
        'host.Element.toValue("INT8")',
        "host.Options.label(npu.Options.Half)",
        "host.Options.label(1)",
        "host.Token.fromValue(1)",
        "convert(host.Op.Abs, host.Op, npu.Element)",
        "convert(npu.Op.Abs, host.Op, npu.Op)",
        "convert(npu.Options.Half, host.Options, npu.Options)",
        "convert(host.Options.Half, host.Options, npu.Op)",
        "npu.Op.toValue(convert(host.Op.Abs, host.Op, npu.Op))",
        "host.Op.toValue(convert(host.Op.Abs, host.Op, npu.Op)!)",
        "npu.Op.toValue(convert(host.Op.Abs, host.Op, npu.Op) ?? undefined)",
        "mappings.forNpu(npu.Element.Int8)",
        "npu.Tensor.create({})",
    ]
    lines = "".join(f"// @ts-expect-error\n{line};\n" for line in wrong)
    right = "npu.Op.toValue(convert(host.Op.Abs, host.Op, npu.Op)!);\n"
    imports = 'import { convert, host, mappings, npu } from "conformance";\n'
    write(app / "mixed.ts", imports + right + lines)
    tsc(app, "mixed.ts")


def test_what_is_no_member_is_refused_in_plain_javascript(app):
    script = """
        import { convert, host, mappings, npu, wire } from "conformance";
        const strangers = [null, undefined, NaN, 1.5, -2, 2 ** 32 + 1, "1", true, {}, [],
            "__proto__", "constructor", "toString", npu.Op.Abs];
        for (const x of strangers) {
          for (const A of [host.Element, host.Token, wire.Element, wire.Packed, npu.Options]) {
            assert.equal(A.is(x), false);
            assert.equal(A.fromValue(x), undefined);
            assert.equal(A.parse(x), undefined);
            assert.equal(convert(x, A, A), undefined);
            assert.throws(() => A.label(x), TypeError);
            assert.throws(() => A.toValue(x), TypeError);
          }
          assert.equal(host.Element.byteSize(x, 1), undefined);
          for (const name of ["forNpu", "unpack", "fromConfig", "optionsForNpu"]) {
            assert.equal(mappings[name](x), undefined);
          }
          assert.throws(() => mappings.configName(x), TypeError);
        }
        assert.throws(() => convert(host.Op.Abs, host.Op, npu.Element), TypeError);
    """
    evaluated(app, script)


def test_large_numbers_stay_exact_or_are_refused(app):
    script = """
        import { host, mappings, npu } from "conformance";
        assert.equal(host.Token.toValue(host.Token.PastDoubles), 2n ** 53n + 1n);
        assert.equal(host.Token.fromValue(2n ** 53n), undefined);
        assert.equal(mappings.optionsForNpu(host.Options.Half), 2 ** 31);
        const options = npu.Options.build({ half: true, noCpu: true });
        assert.ok(npu.Options.has(options, npu.Options.Half));
        const { Double, Float6, Int8, byteSize } = host.Element;
        const most = Number.MAX_SAFE_INTEGER;
        assert.equal(byteSize(Int8, most), most);
        assert.equal(BigInt(byteSize(Float6, most)), (BigInt(most) * 6n + 7n) / 8n);
        for (const count of [2 ** 50, -1, 0.5, NaN, Infinity, null, undefined, "1", 1n]) {
          assert.equal(byteSize(Double, count), undefined);
        }
        const tensor = host.Tensor.create({ element: Int8, shape: [2n ** 32n + 5n, 2n ** 31n] });
        assert.deepEqual(mappings.tensorForNpu(tensor).shape, [5, -(2 ** 31)]);
    """
    evaluated(app, script)


def test_a_bundle_keeps_only_what_is_used(app):
    def bundled(source):
        argv = ("esbuild", "--bundle", "--format=esm", "--minify", "--ignore-annotations")
        return run(*argv, input=source, cwd=app).stdout.strip()

    # Without the package's `sideEffects` mark, which would be taken on trust.
    assert bundled('import "conformance/host"; import "conformance/mappings";') == ""
    one_mapping = bundled('export { toConfig } from "conformance/mappings";')
    assert "TYPE_INT8" in one_mapping
    assert len(one_mapping) < 400
    one_enum = bundled('export { Op } from "conformance/host";')
    assert "host.Op.ABS" in one_enum
    assert "host.Element" not in one_enum


def test_the_catalogs_generated_tests_pass():
    assert cli("test", "--only", "typescript", cwd=ROOT).stdout.endswith("typescript: passed\n")


def test_the_sdk_example_agrees_with_what_a_tensor_accepts(tmp_path):
    example = tmp_path / "ort-sdk"
    ignored = shutil.ignore_patterns("generated", "node_modules")
    shutil.copytree(ROOT / "examples/ort-sdk", example, ignore=ignored)
    run(*NPM_INSTALL, "--prefix", tmp_path, "onnxruntime-common@1.31.1")
    cli("generate", "--only", "typescript", cwd=example)
    cli("test", "--only", "typescript", cwd=example)
    caller = example / "typescript"
    run(*NPM_INSTALL, "--legacy-peer-deps", packed(example / "generated/typescript"), cwd=caller)
    tsc(caller, "main.ts")
    assert run("node", caller / "built/main.js").stdout == (
        "float32 [ 2, 2 ] Float32Array(4) [ 1, 2, 3, 4 ]\n"
        "int64 is 7 in the C API\n"
        "unsupported data type: 16\n"
    )
    script = """
        import { Tensor } from "onnxruntime-common";
        import { mappings, onnxruntime, onnxruntime_js } from "ort_sdk";
        const { TensorType } = onnxruntime_js;
        const arrays = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array,
            BigInt64Array, BigUint64Array, Float32Array, Float64Array];
        const made = (...given) => { try { return new Tensor(...given); } catch {} };
        const holders = (type) => [...arrays, Array].filter((A) => made(type, new A(0)));

        const codes = onnxruntime.TensorElementDataType;
        const names = new Set([...codes.values.map((code) => codes.label(code).toLowerCase()),
            ...TensorType.values.map(TensorType.toNative), "", "Float32", "constructor"]);
        for (const name of names) {
          assert.equal(TensorType.fromNative(name) !== undefined, holders(name).length > 0, name);
        }
        const hosted = TensorType.values.filter(TensorType.hostType);
        for (const member of hosted) {
          const [type, Host] = [TensorType.toNative(member), TensorType.hostType(member)];
          assert.deepEqual(holders(type), [Host, Array]);
          assert.equal(made(type, new Host(3)).data.byteLength, TensorType.byteSize(member, 3));
        }
        for (const A of arrays) {
          assert.equal(TensorType.toNative(TensorType.fromHostType(A)), made(new A(1)).type);
        }
        const bytes = TensorType.byteSize(TensorType.Uint4, 5);
        assert.ok(made("uint4", new Uint8Array(bytes), [5]));
        assert.ok(!made("uint4", new Uint8Array(bytes - 1), [5]));
        for (const type of TensorType.values.map(TensorType.toNative)) {
          assert.equal(mappings.jsTypeFromCode(mappings.codeOfJsType(type)), type);
        }
        console.log(TensorType.values.length, hosted.length);
    """
    assert evaluated(caller, script) == "15 10\n"
