"""Compiling generated TypeScript under the strictest flags, and stand-ins for what it binds."""

import json

from enumbridge.model.enums import Enum
from harness import cli, run, write

NPM_INSTALL = ("npm", "install", "--no-audit", "--no-fund", "--no-package-lock")
STRICT = {
    "strict": True,
    "allowUnreachableCode": False,
    "erasableSyntaxOnly": True,
    "exactOptionalPropertyTypes": True,
    "noFallthroughCasesInSwitch": True,
    "noImplicitReturns": True,
    "noUncheckedIndexedAccess": True,
    "noUnusedLocals": True,
    "noUnusedParameters": True,
    "verbatimModuleSyntax": True,
}


def packed(folder):
    return folder / run("npm", "pack", "--silent", cwd=folder).stdout.strip()


def tsc(folder, *patterns, status=0, **options):
    """Compiles into `folder/built`, and gives the compiler's complaints."""
    settings = {"target": "es2020", "module": "nodenext", "rootDir": ".", "outDir": "built"}
    settings |= {"skipLibCheck": True, **STRICT, **options}
    write(folder / "tsconfig.json", json.dumps({"compilerOptions": settings, "include": patterns}))
    if not (folder / "package.json").exists():
        write(folder / "package.json", '{"type": "module"}')
    return run("tsc", "--project", folder, cwd=folder, status=status).stdout


def evaluated(folder, script):
    """What a JavaScript module prints. It has Node's `assert`."""
    write(folder / "script.mjs", f'import assert from "node:assert/strict";\n{script}')
    return run("node", "script.mjs", cwd=folder).stdout


def assert_clean_and_passing(folder, output="out"):
    cli("generate", cwd=folder)
    assert cli("test", "--only", "typescript", cwd=folder).stdout.endswith("typescript: passed\n")
    assert tsc(folder, output, noEmit=True) == ""


def write_upstream(model, folder):
    """An npm package, in JavaScript with declarations, that has every native type of the model."""
    types, code = [], []
    for declared in model.declarations:
        native = declared.natives.get("typescript")
        if native and native.style == "struct":
            fields = "".join(f"{f.name}: {_field_type(declared, f)}; " for f in declared.fields)
            types.append(f"export interface {native.type} {{ {fields}}}")
        elif native:
            named = declared.members + declared.presets + declared.counters
            values = {m.symbols["typescript"]: m.value for m in named if "typescript" in m.symbols}
            items = [f"{name} = {json.dumps(value)}" for name, value in values.items()]
            declarations = {
                "enum": f"declare enum {native.type} {{ {', '.join(items)} }}",
                "object": f"declare const {native.type}: {json.dumps(values)};",
                "union": f"type {native.type} = {' | '.join(map(json.dumps, values)) or 'never'};",
            }
            types.append(f"export {declarations[native.style]}")
            code.append(f"export const {native.type} = {json.dumps(values)};")
    write(folder / "package.json", '{"type": "module", "exports": "./index.js"}')
    write(folder / "index.d.ts", "\n".join([*types, "export {};"]))
    write(folder / "index.js", "\n".join(code))


def _field_type(declared, field):
    if isinstance(declared, Enum):
        return "number"
    held = field.type
    if isinstance(held, str):
        name = {"bool": "boolean", "string": "string", "i64": "bigint", "u64": "bigint"}.get(held)
    elif native := held.natives.get("typescript"):
        name = native.type
        if native.style == "object":
            name = "number" if held.kind == "flags" else f"(typeof {name})[keyof typeof {name}]"
    else:
        name = "string" if held.kind == "string" else None
    return f"({name or 'number'})[]" if field.is_list else name or "number"
