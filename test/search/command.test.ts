import { appendFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { importData } from "../../src/node/import/import-data.ts";
import { openSearch } from "../../src/node/search/open-search.ts";
import { runCli } from "../support/cli.ts";
import { inventedCard, inventedRuling, jsonLines } from "../support/invented-data.ts";
import { temporaryFile, temporaryFolder } from "../support/temporary.ts";

const newt = (name, oracle_text, more = {}) =>
  inventedCard(name, { mana_cost: "{G}", power: "1", toughness: "2", oracle_text, ...more });
const POND = [
  newt("Wise Newt", "When this creature enters, draw a card.", { flavor_text: "It’s read the Pond." }),
  newt("Odd Newt", "Juggle the moon."),
  inventedCard("Vast Pond\u001b[2J", { type_line: "Land", oracle_text: "{T}: Add {U}." }),
];

async function imported(home, kind, records) {
  await importData(home, { [kind]: { path: temporaryFile(kind, jsonLines(...records)), origin: kind } });
  return home;
}

const found = async (home, query, options) =>
  (await openSearch(home, options).search(query)).cards.map(({ name }) => name);
const folderOf = (home, group) =>
  join(
    home,
    "search",
    readdirSync(join(home, "search")).find((name) => name.startsWith(group)),
  );

describe("judgecall search", () => {
  const run = async (args, input) =>
    runCli(["search", ...args], { env: { JUDGECALL_HOME: await imported(temporaryFolder(), "cards", POND) }, input });

  it("prints an aligned table, for a query that begins with -", async () => {
    expect(await run(["-odd"])).toEqual({
      code: 0,
      stderr: "",
      stdout:
        "Name          Cost  Type             P/T\nVast Pond[2J        Land\nWise Newt     {G}   Creature — Newt  1/2\n\n2 cards.\n",
    });
  });

  it("prints JSON lines, from words whose quotes the shell took", async () => {
    const { stdout } = await run(["-Vast", "--json", "o:draw a card", "-human"]);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([{ name: "Wise Newt", power: "1", cmc: 1 }]);
  });

  it("searches within a deck, and names the cards that it could not", async () => {
    const { stdout, stderr } = await run(
      ["is:supported", "--deck", "-", "--json"],
      "4 Wise Newt\n4 Odd Newt\n1 Lost Toad\n",
    );
    expect(JSON.parse(stdout).name).toBe("Wise Newt");
    expect(stderr).toMatch(/unknown.*Lost Toad/);
  });

  it.each([
    [["t:newt", "wm:pond", "--json"], /"wm:" is not supported.*\n {2}t:newt wm:pond\n {9}\^\^\^\n$/],
    [["newt", "--jsno"], /no option --jsno. Did you mean --json/],
  ])("refuses %j with exit code 2", async (args, message) => {
    expect(await run(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});

describe("the index on disk", () => {
  it("is not needed for the starter set", async () => {
    const home = temporaryFolder();
    expect(await found(home, "replaces:mana c:g")).toContain("Mana Reflection");
    expect(readdirSync(home)).toEqual([]);
  });

  it("follows each import of cards and of rulings, and keeps few old copies", async () => {
    const home = await imported(temporaryFolder(), "cards", POND);
    expect(await found(home, 'ft:"it\'s read"')).toEqual(["Wise Newt"]);
    await expect(found(home, "ruling:swims")).rejects.toThrow(/Rulings are not imported/);
    for (const name of ["Wise Newt", "Odd Newt"]) {
      await imported(home, "rulings", [inventedRuling(name, "2031-01-01", "It swims.")]);
      expect(await found(home, "ruling:swims")).toEqual([name]);
    }
    for (const name of ["A", "B", "C", "D"]) {
      await imported(home, "cards", [newt("Dull Newt", ""), newt(name, "{T}: Draw a card.")]);
      expect(await found(home, "does:draw")).toEqual([name]);
    }
    expect(readdirSync(join(home, "search")).filter((name) => name.startsWith("facts"))).toHaveLength(3);
  });

  it("is made again where it is damaged or gone", async () => {
    const home = await imported(temporaryFolder(), "cards", POND);
    await found(home, "does:draw");
    writeFileSync(join(folderOf(home, "facts"), "meanings"), '00000000{"values":[[]],"at":[0,0,0]}\n');
    rmSync(join(folderOf(home, "printed"), "name"));
    expect(await found(home, "does:draw")).toEqual(["Wise Newt"]);
  });

  it("may be impossible to save", async () => {
    const home = await imported(temporaryFolder(), "cards", POND);
    writeFileSync(join(home, "search"), "a file in the way");
    const warnings = [];
    expect(await found(home, "does:draw", { onWarning: (text) => warnings.push(text) })).toEqual(["Wise Newt"]);
    expect(warnings[0]).toMatch(/index was not saved/);
  });

  it("compiles only the cards that a query leaves, and none twice", async () => {
    const many = Array.from({ length: 1200 }, (_, n) => newt(`Eft ${n}`, n === 7 ? "{T}: Draw a card." : ""));
    const home = await imported(temporaryFolder(), "cards", [...POND, ...many]);
    const compiled = async (query) => {
      let count = 0;
      const names = await found(home, query, { onProgress: (done) => (count = done) });
      return [count, ...names];
    };
    expect(await compiled("o:draw t:newt")).toEqual([0, "Eft 7", "Wise Newt"]);
    expect(await compiled("does:draw -eft")).toEqual([3, "Wise Newt"]);
    appendFileSync(join(folderOf(home, "facts"), "journal"), "1234abcd[[5,{");
    expect(await compiled("not:supported -eft")).toEqual([0, "Odd Newt"]);
    expect(openSearch(home).isCompiled()).toBe(false);
    const { stdout } = await runCli(["search", "does:draw"], { env: { JUDGECALL_HOME: home } });
    expect(stdout).toMatch(/^Name.*\nEft 7 .*\nWise Newt .*\n\n2 cards.\n$/);
    expect(await compiled("does:draw")).toEqual([0, "Eft 7", "Wise Newt"]);
  });
});
