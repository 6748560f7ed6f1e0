import { expect, it } from "vitest";
import { mayNotice, readsOf } from "../src/engine/characteristics/reads.ts";
import { EVERYTHING, GRAVEYARDS, HISTORY, ROUTINE_HISTORY, TAPPED } from "../src/engine/state/parts.ts";
import { RULEBOOK } from "../src/game/rulebook.ts";

const reads = (tree) => readsOf({ rules: RULEBOOK }, tree);
const each = (...of) => ({ kind: "each", filter: { kind: "and", of } });
const ON_BATTLEFIELD = { kind: "in", zone: "battlefield" };

it("a tree reads what its nodes declare, and no more", () => {
  expect(reads(each(ON_BATTLEFIELD, { kind: "tapped" })).parts).toBe(TAPPED);
  expect(reads({ kind: "count", of: each({ kind: "in", zone: "graveyard" }) }).parts).toBe(GRAVEYARDS);
  expect(reads({ kind: "no such kind" }).parts).toBe(EVERYTHING);
});

it("looking back reads the routine history only for routine events", () => {
  const occurred = (kind) => ({ kind: "occurred", event: { kind }, when: "this turn", take: "events" });
  expect(reads(occurred("gainsLife")).parts).toBe(HISTORY);
  expect(reads(occurred("becomesTapped")).parts).toBe(HISTORY | ROUTINE_HISTORY);
});

it("an ability that is granted reads nothing until it is at work", () => {
  const granted = { kind: "static", condition: { kind: "during" }, effects: [] };
  expect([...reads({ kind: "gainAbilities", abilities: [granted] }).inputs]).toEqual([]);
});

it.each([
  [{ kind: "subtype", subtype: "Swamp" }, "types: Swamp", true],
  [{ kind: "subtype", subtype: "Swamp" }, "types: Forest", false],
  [{ kind: "subtype", subtype: "Swamp" }, "types", true],
  [{ kind: "subtype", subtype: "Swamp" }, "colors", false],
  [{ kind: "noAbilities" }, "abilities: flying", true],
  [{ kind: "measures", measure: { kind: "power" } }, "types: Creature", true],
  [{ kind: "color", color: "B" }, "characteristics", true],
])("whether %j can notice a change to %s", (filter, changed, notices) => {
  expect(mayNotice(reads(filter), changed)).toBe(notices);
});

it("no kind whose reads depend on its fields shares its name with a kind of another family", () => {
  const families = ["selectors", "filters", "measures", "amounts", "conditions", "modifications", "patterns"];
  const all = families.flatMap((family) => Object.entries(RULEBOOK[family]));
  const varying = all.filter(([, handler]) => typeof handler.reads === "function").map(([kind]) => kind);
  expect(varying).toContain("each");
  expect(varying.filter((kind) => all.filter(([other]) => other === kind).length > 1)).toEqual([]);
});
