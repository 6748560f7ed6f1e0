/** A board on which any event can be brought about, for trying wordings that no card has. */
import { expect } from "vitest";
import { cardList } from "../../src/cards/names.ts";
import { starterCards } from "../../src/cards/starter.ts";
import { runScenarios } from "../../src/scenario/run.ts";

const cards = cardList(starterCards);
export const enchantment = (text: string, name = "Law") => ({
  name,
  mana_cost: "{1}",
  type_line: "Enchantment",
  oracle_text: text,
});
const creature = (name: string, oracle_text = "") => ({
  name,
  mana_cost: "{1}",
  type_line: "Creature — Ox",
  power: "2",
  toughness: "2",
  oracle_text,
});
const spell = (name: string, oracle_text: string) => ({ name, mana_cost: "{0}", type_line: "Instant", oracle_text });

/** The text of a spell that is cast, or the steps. */
export type Cause = string | readonly object[];

export interface Trial {
  /** The text of the enchantment called Law. */
  readonly law: string;
  readonly cause: Cause;
  /** A card of its own, called Extra, the zone that it starts in, and any answers that it needs. */
  readonly extra?: readonly [zone: "battlefield" | "hand", card: object, choices?: readonly string[]];
  readonly before?: readonly object[];
  readonly after?: readonly object[];
}

/** Whether each of the checks holds at the end. Every step must be legal. */
export function holds({ law, cause, extra, before = [], after = [] }: Trial, ...checks: readonly object[]): boolean[] {
  const extraIn = (zone: string) => (extra?.[0] === zone ? ["Extra"] : []);
  const scenario = {
    cards: [
      enchantment(law),
      spell("Cause", typeof cause === "string" ? cause : ""),
      spell("Warp", "Take an extra turn after this one."),
      spell("Brawl", "Target creature fights another target creature."),
      spell("Echo", "Copy target spell."),
      spell("Denial", "Counter target spell."),
      { ...spell("Growth", "Put a +1/+1 counter on target creature."), mana_cost: "{G}" },
      ...["Ox", "Tired Ox", "Dead Ox", "Rival Ox"].map((name) => creature(name)),
      {
        name: "Day Ox // Night Ox",
        layout: "transform",
        card_faces: [creature("Day Ox"), { ...creature("Night Ox"), power: "3", toughness: "3" }],
      },
      { name: "Yoke", type_line: "Artifact — Equipment", oracle_text: "Equipped creature gets +1/+0.\nEquip {0}" },
      { name: "Cart", type_line: "Artifact — Vehicle", power: "1", toughness: "1", oracle_text: "Crew 1" },
      ...(extra ? [{ ...creature("Extra"), mana_cost: "{0}", ...extra[1] }] : []),
    ],
    flips: ["win", "lose"],
    players: {
      A: {
        battlefield: [
          "Law",
          "Ox",
          { card: "Tired Ox", tapped: true, counters: { "+1/+1": 1 } },
          "Day Ox",
          "Yoke",
          "Cart",
          "Forest",
          ...extraIn("battlefield"),
        ],
        hand: ["Cause", "Brawl", "Echo", "Denial", "Warp", "Growth", "Plains", ...extraIn("hand")],
        graveyard: ["Dead Ox"],
        library: ["Island", "Swamp"],
        choices: extra?.[2] ?? [],
      },
      B: { battlefield: ["Rival Ox"] },
    },
    steps: [
      ...before,
      ...(typeof cause === "string" ? [{ cast: "Cause" }] : cause),
      { resolve: "all" },
      ...after,
      { resolve: "all" },
      { expect: checks },
    ],
  };
  const [result] = runScenarios(JSON.stringify(scenario), "event.yaml", cards);
  expect(result?.checks, result?.message).toHaveLength(checks.length);
  return result?.checks.map(({ held }) => held) ?? [];
}
