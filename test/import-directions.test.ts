import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "./support/temporary.ts";

const FORBIDDEN = [
  ["rules/a.ts", "../cards/x.ts"],
  ["cards/deep/a.ts", "../../node/x.ts"],
  ["oracle/a.ts", "../engine/x.ts"],
  ["oracle/b.ts", "../mechanics/x/ir.ts"],
  ["engine/turn/a.ts", "../../oracle/nouns/x.ts"],
  ["engine/a.ts", "node:fs"],
  ["mechanics/keywords/a/text.ts", "../../../engine/x.ts"],
  ["mechanics/keywords/b/text.ts", "./rules.ts"],
  ["mechanics/keywords/a/rules.ts", "../../../oracle/x.ts"],
  ["mechanics/keywords/b/rules.ts", "../a/text.ts"],
  ["mechanics/keywords/a/ir.ts", "../../../engine/x.ts"],
  ["mechanics/keywords/a/other.ts", "../../../game/x.ts"],
  ["compile/a.ts", "../mechanics/keywords/a/rules.ts"],
  ["game/a.ts", "../oracle/x.ts"],
  ["scenario/a.ts", "../node/x.ts"],
  ["search/pages/a.ts", "../../ask/x.ts"],
  ["ask/stage/a.ts", "../../board/x.ts"],
  ["ask/a.ts", "node:fs"],
  ["node/a.ts", "../cli/x.ts"],
];

const ALLOWED = [
  ["engine/b.ts", "../rules/x.ts"],
  ["engine/turn/b.ts", "../game.ts"],
  ["mechanics/actions/a/rules.ts", "../search/ir.ts"],
  ["mechanics/actions/b/rules.ts", "../../../engine/x.ts"],
  ["mechanics/actions/a/text.ts", "../../../oracle/x.ts"],
  ["scenario/b.ts", "../game/x.ts"],
  ["scenario/b.test.ts", "node:fs"],
  ["ask/b.ts", "../search/x.ts"],
  ["library/a.ts", "../ask/x.ts"],
  ["node/b.ts", "node:fs"],
];

it("fails the lint on exactly the imports that go against the layout", () => {
  const cwd = temporaryFolder();
  for (const file of ["biome.json", "scripts/return-types.grit"]) cpSync(file, join(cwd, file));
  for (const [file, target] of [...FORBIDDEN, ...ALLOWED]) {
    const path = join(cwd, "src", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `import { x } from "${target}";\n\nexport const y = x;\n`);
  }
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const args = [biome, "lint", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none", "src"];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  const flagged = stdout.replaceAll("\\", "/").match(/(?<=(?:noRestrictedImports|noNodejsModules),file=.*src\/)[^,]+/g);
  expect(flagged?.sort()).toEqual(FORBIDDEN.map(([file]) => file).sort());
  expect(status).toBe(1);
});
