import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { KEYWORDS, keywordsIn } from "../src/compile/keywords.ts";
import * as grammars from "../src/compile/mechanics.ts";
import { ROOT } from "./support/shared-data.ts";

const read = (file) => readFileSync(join(ROOT, "src", file), "utf8");

/** These hold players' English or printed cards, in which every common keyword is a word. */
const ENGLISH =
  /^(ask\/.*|cards\/starter|mcp\/scenario-guide|search\/pages\/(topics|players-words|ruling-links)|.*\/inflection)\.ts$/;

/** The keywords that more files name, by the reason. */
const WIDELY_NAMED = {
  "the rules of combat damage and of summoning sickness name it (510, 302.6)":
    "deathtouch, double strike, first strike, haste",
  "an effect can set it aside, and bots weigh it": "defender",
  "the rules of Auras are the engine's own (303.4)": "enchant",
  "it is a section of a deck list": "companion, partner",
};

/** Code asks for a keyword with a string that is just its name, or with a regular expression. */
const NAMINGS = /"[a-z' -]+"|(?<=[=(,[]\s*)\/(?![/*])(?:\\.|[^/\n])+\//g;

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
      .filter((file) => /(?<!\.test)\.ts$/.test(file) && !file.startsWith("mechanics/") && !ENGLISH.test(file))
      .map((file) => ({ file, code: read(file) }))
      .filter(({ code }) => !code.startsWith("// Generated"))
      .map(({ file, code }) => ({
        file,
        namings: code.replace(/^\s*(\/\*[\s\S]*?\*\/|\/\/.*)/gm, "").match(NAMINGS) ?? [],
      }));
    const filesNaming = (keyword) => {
      const naming = new RegExp(`^"${keyword}"$|^/.*(?<![\\w-])(\\\\b)?${keyword}(?![\\w-])`, "i");
      return others.filter(({ namings }) => namings.some((each) => naming.test(each))).map(({ file }) => file);
    };
    const widelyNamed = [...KEYWORDS.keys()]
      .map((name) => [name, filesNaming(name)])
      .filter(([, files]) => files.length > 2);
    const excused = Object.values(WIDELY_NAMED).flatMap((names) => names.split(", "));
    expect(widelyNamed.filter(([name]) => !excused.includes(name))).toEqual([]);
    expect(widelyNamed.map(([name]) => name).sort()).toEqual(excused.sort());
  });
});
