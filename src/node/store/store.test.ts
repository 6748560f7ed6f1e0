import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { INVENTED_RULES, inventedCard, inventedRuling, jsonLines } from "../../../test/support/invented-data.ts";
import { storedIn, temporaryFile, temporaryFolder } from "../../../test/support/temporary.ts";
import { importData } from "../import/import-data.ts";
import { openCards, openRules, openRulings } from "../open.ts";
import { Store, storeStamp } from "./store.ts";

const hooks = vi.hoisted(() => ({ before: undefined }));

vi.mock("node:fs", async (original) => {
  const fs = await original();
  const watched =
    (name) =>
    (...args) => {
      const { before } = hooks;
      hooks.before = undefined;
      try {
        before?.(name, ...args);
      } finally {
        hooks.before = before;
      }
      return fs[name](...args);
    };
  return { ...fs, renameSync: watched("renameSync"), rmSync: watched("rmSync"), openSync: watched("openSync") };
});

afterEach(() => {
  hooks.before = undefined;
});

const file = (content) => ({ path: temporaryFile("input", content), origin: "input" });

const update = (home, year) =>
  importData(home, {
    cards: file(jsonLines(inventedCard("Newt", { power: year }))),
    rulings: file(jsonLines(inventedRuling("Newt", "2030-01-01", year))),
    rules: file(INVENTED_RULES.replace("2031", year)),
  });

function yearsIn(store) {
  const newt = openCards(store).find("Newt");
  return [newt.power, openRulings(store).of(newt)[0].comment, openRules(store).effective.slice(0, 4)];
}

const all = (year) => [year, year, year];

/** As Windows does while a program has them open. */
function refuseToReplace(...names) {
  hooks.before = (call, from, to) => {
    const target = call === "renameSync" ? to : call === "rmSync" ? from : "";
    if (names.includes(basename(target))) throw Object.assign(new Error("EPERM"), { code: "EPERM", syscall: call });
  };
}

it("imports while files can't be replaced, and tidies up once they can", async () => {
  const home = temporaryFolder();
  await update(home, "2031");
  const reader = new Store(home);
  yearsIn(reader);
  refuseToReplace("cards.store", "rules.store");
  for (const year of ["2032", "2033"]) {
    const stamp = storeStamp(home);
    await update(home, year);
    expect(yearsIn(new Store(home))).toEqual(all(year));
    expect(storeStamp(home)).not.toBe(stamp);
  }
  expect(yearsIn(reader)).toEqual(all("2031"));
  hooks.before = undefined;
  await importData(home, { rulings: file(jsonLines(inventedRuling("Newt", "2030-01-01", "2034"))) });
  expect(yearsIn(new Store(home))).toEqual(["2033", "2034", "2033"]);
  expect(storedIn(home)).toEqual(["cards.store", "rules.store", "rulings.store"]);
});

it("shows a reader all of an update or none, wherever the import has got to", async () => {
  const home = temporaryFolder();
  await update(home, "2031");
  const seen = [];
  hooks.before = (call) => call === "renameSync" && seen.push(yearsIn(new Store(home)));
  await update(home, "2032");
  expect(seen).toEqual([all("2031"), all("2032"), all("2032"), all("2032")]);
});

it("does not mix two updates for a reader who is opening the files as one lands", async () => {
  const [home, other] = [temporaryFolder(), temporaryFolder()];
  await update(home, "2031");
  await update(other, "2032");
  const { existsSync, renameSync } = await vi.importActual("node:fs");
  hooks.before = (call, path) => {
    if (call !== "openSync" || basename(path) !== "rules.store" || !existsSync(`${other}/rules.store`)) return;
    for (const name of readdirSync(other)) renameSync(`${other}/${name}`, `${home}/${name}`);
  };
  expect(yearsIn(new Store(home))).toEqual(all("2032"));
});

it("gives a reader who asks for the rules late those that came with its cards", async () => {
  const home = temporaryFolder();
  await update(home, "2031");
  const reader = new Store(home);
  openCards(reader).find("Newt");
  await update(home, "2032");
  expect(yearsIn(reader)).toEqual(all("2031"));
});
