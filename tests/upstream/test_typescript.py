"""TypeScript's enums, unions and constant objects."""

import json

import pytest
from harness import write
from upstream_cases import command, import_and_verify, values, verify

UNION = "typescript: {module: ./npu.js, type: Kind, style: union}"


def test_each_form_of_enum_in_a_file(tmp_path):
    text = """
        const BASE = 1 << 4;
        export enum Plain { A = -1, B, C = BASE | 1, D = Plain.C + 1, 'E-F' = 2 ** 40 }
        export enum Plain { G = -1 >>> 0, H = 1 << 31 }
        export const enum Wire { Half = 'f16', Tab = `a\\tb` }
        export const Mode = { Fast: 1, Slow: Plain.C } as const satisfies object;
        export type Mode = (typeof Mode)[keyof typeof Mode];
        export const Big = Object.freeze({ Top: 1n << 63n, Low: 1n });
        export type Place = | 'cpu' | 'cpu-pinned' /* or */ | "gpu";
        export type Shape = number[] | string;
        export type Media = 'image/png' | 'image/gif';
        export enum Mixed { A = 1, B = 'b' }
        enum Hidden { A }
    """
    enums = import_and_verify(tmp_path, write(tmp_path / "npu.ts", text))
    assert {name: values(enum) for name, enum in enums.items()} == {
        "Plain": {"A": -1, "B": 0, "C": 17, "D": 18, "E-F": 2**40, "G": 2**32 - 1, "H": -(2**31)},
        "Wire": {"Half": "f16", "Tab": "a\tb"},
        "Mode": {"Fast": 1, "Slow": 17},
        "Big": {"Top": 2**63, "Low": 1},
        "Place": {"cpu": "cpu", "cpu-pinned": "cpu-pinned", "gpu": "gpu"},
    }
    said = command("import", tmp_path / "npu.ts", status=0).err
    assert "`Media` is left out: a spec cannot name `image/png`" in said
    assert "`Mixed` is left out: it has both numbers and strings" in said
    styles = [enum["native"]["typescript"]["style"] for enum in enums.values()]
    assert styles == ["enum", "enum", "object", "object", "union"]


@pytest.mark.parametrize(
    "text",
    [
        "interface A { a: 1 } interface M extends A { 'b'?: 2 } export type Kind = keyof M;",
        "interface M { a: 1 } interface M { b(): void } export type Kind = keyof M;",
        "type All = 'a' | 'b' | 'c'; export type Kind = Exclude<All, 'c'> | undefined;",
        "const ALL = ['a', 'b'] as const; export type Kind = (typeof ALL)[number];",
        "declare const O: { x: 'a'; y: 'b' }; export type Kind = typeof O[keyof typeof O];",
        "enum E { a, b } type Own = keyof typeof E; export { Own as Kind };",
        "namespace N.M { export type A = 'a' } export type Kind = N.M.A | 'b';",
        "export type Kind = " + " | ".join(["'a'", "'b'"] * 1500),
    ],
    ids=range(8),
)
def test_ways_to_write_a_union(tmp_path, text):
    write(tmp_path / "npu.ts", text)
    verify(tmp_path, UNION, "a:\nb:", keys="kind: string")
    assert verify(tmp_path, UNION, "a: 5", status=1).findings == ["4: new: `npu.Kind` lacks `b`"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("export type Kind = 'a' | string;", "cannot list the members of `string`"),
        ("interface M { a: 1; [key: string]: 1 } export type Kind = keyof M;", "cannot list"),
        ("export type Kind = 'a' | 1;", "not a union of string literals"),
        ("export type Kind = 'a' | Kind;", "never ends"),
        ("export * from 'absent';", "cannot find the types of `absent`"),
        ("export type Kind = 'a' | | ;", "does not parse"),
    ],
)
def test_a_union_that_cannot_be_listed_is_not_checked(tmp_path, text, reason):
    write(tmp_path / "npu.ts", text)
    assert reason in verify(tmp_path, UNION, "a: 0", status=2).out


def test_an_installed_package_is_followed_through_its_exports(tmp_path, monkeypatch):
    package = tmp_path / "node_modules/@npu/common"
    manifest = {"name": "@npu/common", "exports": {".": {"import": "./dist/index.js"}}}
    write(package / "package.json", json.dumps(manifest))
    write(package / "dist/index.d.ts", "export * from './tensor.js'; export * from './index.js';")
    write(package / "dist/maps.d.ts", "export interface Arrays { float32: 1; int8: 2; bool: 3 }")
    text = """
        import type { Arrays as Map } from './maps';
        export declare namespace Tensor { type Type = keyof Map; enum Order { Rows, Columns } }
        export interface Tensor {}
        export {};
    """
    tensor = write(package / "dist/tensor.d.ts", text)
    monkeypatch.chdir(tmp_path)
    for source in ("@npu/common", package):
        types, order = import_and_verify(tmp_path, source).values()
        native = {"module": "@npu/common", "type": "Tensor.Type", "style": "union"}
        assert (types["native"]["typescript"], types["domain"]) == (native, "dtype")
        # A declared enum without initializers does not say what its values are.
        assert order["kind"] == "string"
    write(tensor, text.replace("type Type", "type Sort"))
    assert "exports no `Tensor.Type`" in command("verify", "drafted.yaml", status=1).out


def test_a_package_is_found_although_a_python_module_could_have_its_name(tmp_path, monkeypatch):
    write(tmp_path / "node_modules/npu/package.json", '{"name": "npu", "types": "index.d.ts"}')
    write(tmp_path / "node_modules/npu/index.d.ts", "export declare enum Kind { A = 1, B = 2 }")
    monkeypatch.chdir(tmp_path)
    assert list(import_and_verify(tmp_path, "npu")["Kind"]["native"]) == ["typescript"]
    write(tmp_path / "npu.py", "import enum\nKind = enum.IntEnum('Kind', 'A B')")
    assert list(import_and_verify(tmp_path, "npu")["Kind"]["native"]) == ["python"]


@pytest.mark.parametrize(
    "text",
    [
        "export const Kind = { a: 0 }; Kind.a = 1;",
        "export let Kind = { a: 0 } as const;",
        "let first = 0; export const Kind = { a: first } as const;",
        "export const Kind = { a: 0, 0x10: 1 } as const;",
    ],
)
def test_an_object_that_is_not_sure_is_not_checked(tmp_path, text):
    write(tmp_path / "npu.ts", text)
    verify(tmp_path, UNION.replace("union", "object"), "a: 0", status=2)
