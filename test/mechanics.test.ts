import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { KEYWORDS, keywordsIn } from "../src/compile/keywords.ts";
import * as grammars from "../src/compile/mechanics.ts";
import { ROOT } from "./support/shared-data.ts";

const read = (file) => readFileSync(join(ROOT, "src", file), "utf8");

/** These hold English or printed cards, and no code about a keyword. */
const PROSE =
  /^(cards\/starter|mcp\/scenario-guide|search\/pages\/(topics|players-words|ruling-links)|.*\/inflection)\.ts$/;

/** The keywords that more files name, by the reason. */
const WIDELY_NAMED = {
  "also an ordinary word, or a name in JavaScript": "companion, dash, defender, echo, partner, reach, splice, visit",
  "evergreen: the rules of combat, timing and attachment name it, and bots and questions weigh it":
    "deathtouch, double strike, enchant, equip, first strike, flash, flying, haste, hexproof, indestructible, lifelink, menace, protection, shroud, trample, vigilance, ward",
  "a scenario has a field for the state that it leaves a card in": "bestow, disguise, foretell, morph, mutate",
  "it changes how the card's own text is read": "cleave, overload",
  "players have phrases for it alone, which questions must read":
    "cascade, cumulative upkeep, cycling, ninjutsu, prowess, suspend",
};

describe("the layout of the mechanics", () => {
  it("has lists that are current (npm run mechanics)", () => {
    const { status, stderr } = spawnSync(process.execPath, ["--import", "tsx", "scripts/mechanics.ts", "--check"], {
      cwd: ROOT,
      encoding: "utf8",
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  }, 120_000);

  it("declares each keyword in a folder of its name", () => {
    const folderFor = (keyword) =>
      keyword
        .replace(/^\w+walk$/, "landwalk")
        .replace("'", "")
        .replaceAll(" ", "-");
    const byName = new Map(Object.entries(grammars));
    const declared = [...read("compile/mechanics.ts").matchAll(/\{ (.*) \} from "(.*)"/g)].flatMap(([, names, file]) =>
      keywordsIn(names.split(", ").map((name) => byName.get(name))).map(({ name }) => [name, basename(dirname(file))]),
    );
    expect(new Set(declared.map(([name]) => name)).size).toBe(KEYWORDS.size);
    expect(declared.filter(([name, folder]) => folder !== folderFor(name))).toEqual([]);
  });

  it("names a keyword in the code of two other files at most", () => {
    const others = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
      .map((file) => file.replaceAll("\\", "/"))
      .filter((file) => /(?<!\.test)\.ts$/.test(file) && !file.startsWith("mechanics/") && !PROSE.test(file))
      .map((file) => ({ file, code: read(file) }))
      .filter(({ code }) => !code.startsWith("// Generated"))
      .map(({ file, code }) => ({ file, code: code.replace(/^\s*(\/\*[\s\S]*?\*\/|\/\/.*)/gm, "") }));
    const naming = (keyword) => {
      const word = new RegExp(`(?<![\\w-])${keyword}(?![\\w-])`, "i");
      return others.filter(({ code }) => word.test(code)).map(({ file }) => file);
    };
    const excused = Object.values(WIDELY_NAMED).flatMap((names) => names.split(", "));
    const named = [...KEYWORDS.keys()].filter((name) => !excused.includes(name)).map((name) => [name, naming(name)]);
    expect(named.filter(([, files]) => files.length > 2)).toEqual([]);
  });
});
