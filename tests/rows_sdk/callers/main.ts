import { codes, widths, type Kind } from "../typescript/kind.js";

for (const kind of Object.keys(codes) as Kind[]) {
  console.log(`name ${codes[kind]} ${kind}`);
  console.log(`width ${codes[kind]} ${widths[kind]}`);
}
