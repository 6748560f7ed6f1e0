import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { KEYWORDS, keywordsIn } from "../src/compile/keywords.ts";
import * as grammars from "../src/compile/mechanics.ts";
import { ROOT } from "./support/shared-data.ts";

const read = (file) => readFileSync(join(ROOT, "src", file), "utf8");

/** Printed cards, and lists of English words, in which a keyword is a word like any other. */
const WORD_LISTS = [
  "cards/starter.ts",
  "ir/ability-words.ts",
  "search/pages/players-words.ts",
  "search/pages/ruling-links.ts",
];

/** The keywords that more files name, by the reason. */
const WIDELY_NAMED = {
  "the rules of combat or timing name it (302.6, 304.5, 510)":
    "deathtouch, double strike, first strike, flash, haste, trample",
  "bots weigh it in combat, and answers tell of it": "defender, flying, indestructible, lifelink, vigilance",
  "the rules of Auras are the engine's own (303.4)": "enchant",
  "it is a section of a deck list": "companion",
  "it is also a common verb": "crew, equip, reach",
  "it has a variant for each type (702.29e)": "cycling",
  "questions have wordings or stagings of their own for it":
    "bestow, cascade, flashback, morph, mutate, overload, protection, split second, suspend",
};

/** A string that is just the name, an alternative of a regular expression or a template, or a key in a table of numbers. */
const naming = (keyword) =>
  new RegExp(
    String.raw`"${keyword}"|(\||\(\?:|[/^]\(?|\\b\(?)${keyword}([|)$]|\\b|/[a-z]*[.,;)])|\(${keyword}\||^\s*${keyword}: \d`,
    "im",
  );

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
      .filter((file) => /(?<!\.test)\.ts$/.test(file) && !file.startsWith("mechanics/") && !WORD_LISTS.includes(file))
      .map((file) => ({ file, code: read(file) }))
      .filter(({ code }) => !code.startsWith("// Generated"))
      .map(({ file, code }) => ({ file, code: code.replace(/^\s*(\/\*[\s\S]*?\*\/|\/\/.*)/gm, "") }));
    const filesNaming = (keyword) => {
      const names = naming(keyword);
      return others.filter(({ code }) => code.includes(keyword.slice(1)) && names.test(code)).map(({ file }) => file);
    };
    const widelyNamed = [...KEYWORDS.keys()]
      .map((name) => [name, filesNaming(name)])
      .filter(([, files]) => files.length > 2);
    const excused = Object.values(WIDELY_NAMED).flatMap((names) => names.split(", "));
    expect(widelyNamed.filter(([name]) => !excused.includes(name))).toEqual([]);
    expect(widelyNamed.map(([name]) => name).sort()).toEqual(excused.sort());
  });
});
