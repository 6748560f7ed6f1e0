import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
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

/** Lints a tree of these files with the project's settings, and gives those that break one of the rules. */
function flagged(sources: string[][], rules: string): string[] {
  const cwd = temporaryFolder();
  for (const file of ["biome.json", "scripts/return-types.grit", "scripts/engine-floors.grit"])
    cpSync(file, join(cwd, file));
  for (const [file, text] of sources) {
    const path = join(cwd, "src", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const args = [biome, "lint", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none", "src"];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  expect(status).toBe(1);
  return [...stdout.replaceAll("\\", "/").matchAll(new RegExp(`^::error .*(?:${rules}),file=[^,]*src/([^,]+)`, "gm"))]
    .map(([, file]) => file)
    .sort();
}

const importing = ([file, target]: string[]) => [file, `import { x } from "${target}";\n\nexport const y = x;\n`];
const namesOf = (sources: string[][]) => sources.map(([file]) => file).sort();

it("fails the lint on exactly the imports that go against the layout", () => {
  expect(flagged([...FORBIDDEN, ...ALLOWED].map(importing), "noRestrictedImports|noNodejsModules")).toEqual(
    namesOf(FORBIDDEN),
  );
});

const FLOORS = [
  "state",
  "characteristics",
  "decisions",
  "events",
  "effects",
  "reasons",
  "mana costs",
  "stack casting",
  "combat",
  "turn",
];
const FOLDERS = FLOORS.flatMap((names, floor) => names.split(" ").map((name) => ({ name, floor })));

it("has every folder of the engine on a floor", () => {
  const found = readdirSync("src/engine", { withFileTypes: true }).filter((each) => each.isDirectory());
  expect(found.map(({ name }) => name).sort()).toEqual(FOLDERS.map(({ name }) => name).sort());
});

it("fails the lint on exactly the values that are imported from a higher floor of the engine", () => {
  const up = [
    ["engine/game.ts", "./characteristics/x.ts"],
    ["engine/turn/a.ts", "../procedures.ts"],
  ];
  const down = [["engine/context.ts", "./state/x.ts"]];
  for (const from of FOLDERS)
    for (const to of FOLDERS)
      (to.floor > from.floor ? up : down).push([`engine/${from.name}/deep/${to.name}.ts`, `../../${to.name}/x.ts`]);
  const type = ["engine/state/type.ts", 'import type { X } from "../turn/x.ts";\n\nexport type Y = X;\n'];
  expect(flagged([...[...up, ...down].map(importing), type], "plugin")).toEqual(namesOf(up));
});

it("fails the lint on a cycle within a floor of the engine", () => {
  const cycle = [
    ["engine/events/a.ts", "./b.ts"],
    ["engine/events/b.ts", "./a.ts"],
  ];
  expect(flagged(cycle.map(importing), "noImportCycles")).toEqual(namesOf(cycle));
});
