import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import type { PrintedCard } from "../src/cards/printed.ts";
import { openRules } from "../src/node/open.ts";
import { describeShared, pool, sharedHome } from "./support/shared.ts";
import { ROOT } from "./support/shared-data.ts";

/** The casual variants. The rules define no game action for assembling (701.45a). */
const LEFT_OUT = [
  "assemble",

  "abandon",
  "set in motion",
  "hidden agenda",
];

/** Where the cards' words differ from the rule's heading. */
const WORDINGS = {
  "tap and untap": "untap",
  landwalk: "(island|swamp|mountain|forest|plains)walk",
  "daybound and nightbound": "daybound",
  "face a villainous choice": "villainous choice",
  "∞ (infinity)": "∞",
};

const textOf = (card: PrintedCard): string =>
  (card.card_faces ?? [card])
    .map((face) => (face.oracle_text ?? "").replace(/\([^)]*\)/g, "").replaceAll(face.name, "~"))
    .join("\n");

describeShared("keyword abilities and keyword actions", () => {
  it("each have a scenario, if a card of the pool has them", () => {
    const files = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).filter((name) =>
      name.endsWith(".yaml"),
    );
    // test/scenarios.test.ts shows that these pass, and so that their cards are supported.
    const scenarios = files.map((file) => readFileSync(join(ROOT, "src", file), "utf8")).join("\n");
    const named = (card: PrintedCard) => (card.card_faces ?? [card]).some((face) => scenarios.includes(face.name));
    const headings = (openRules(sharedHome())?.rules ?? []).filter(({ number }) => /^70[12]\.(?!1$)\d+$/.test(number));
    expect(headings.length).toBeGreaterThan(250);
    const cards = pool().map((card) => ({ card, text: textOf(card) }));
    const untested = headings.flatMap(({ text: heading }) => {
      const keyword = heading.toLowerCase().replace("’", "'");
      const wording = new RegExp(`(?<![a-z])${WORDINGS[keyword] ?? keyword}(s|es|ed|d)?(?![a-z])`, "i");
      const having = cards.filter(({ text }) => wording.test(text));
      return LEFT_OUT.includes(keyword) || having.length === 0 || having.some(({ card }) => named(card))
        ? []
        : [keyword];
    });
    expect(untested).toEqual([]);
  });
});
