import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { temporaryFolder } from "../../../test/support/temporary.ts";
import { digestOf } from "./fingerprint.ts";

it("changes with any module that runs, however it is imported", () => {
  const folder = temporaryFolder();
  const modules = {
    entry:
      'import {\n  a,\n  type B,\n} from "./named.ts";\nimport "./bare.ts";\nimport type { C } from "./types.ts";\n',
    named: 'export * from "./deep.ts";\n',
    deep: 'import { d } from "./entry.ts";\n',
    bare: "",
    types: "",
  };
  for (const [name, source] of Object.entries(modules)) writeFileSync(join(folder, `${name}.ts`), source);
  const digest = () => digestOf([pathToFileURL(join(folder, "entry.ts"))]);
  const telling = Object.keys(modules).filter((name) => {
    const before = digest();
    appendFileSync(join(folder, `${name}.ts`), "// changed\n");
    return digest() !== before;
  });
  expect(telling).toEqual(["entry", "named", "deep", "bare"]);
});
