import type { Condition } from "../../ir/condition.ts";
import type { Filter } from "../../ir/filter.ts";
import { isKind } from "../../ir/node.ts";
import type { About } from "../about.ts";
import { has } from "../described.ts";
import type { Site } from "../site.ts";

/** The rules' own words for several types at once: "outlaw" and "historic". */
function alternatives(node: Filter<"or"> | Condition<"or">, at: Site): void {
  const names = (subtype: string): boolean =>
    node.of.some((part) => isKind<Filter<"subtype">>(part, "subtype") && part.subtype === subtype);
  if (names("Mercenary") && names("Warlock")) at.quote("700.12");
  if (names("Saga") && has(node, "supertype")) at.quote("700.6");
}

/** 105.2: "colorless", "monocolored" and "multicolored". */
function colorCount({ measure, comparison, amount }: Filter<"measures">, at: Site): void {
  if (measure.kind !== "colors") return;
  if (comparison === "=" && amount === 0) at.quote("105.2c");
  if (comparison === "=" && amount === 1) at.quote("105.2a");
  if (comparison === ">=" && amount === 2) at.quote("105.2b");
}

export const about = {
  kinds: {
    or: { page: alternatives },
    measures: { page: colorCount },
    supertype: {
      page({ supertype }, at) {
        if (supertype === "Basic") at.quote("205.4c");
        if (supertype === "Snow") at.quote("205.4g");
      },
    },
    in: {
      page({ zone }, at) {
        if (zone === "outside") at.cite("400.11b");
      },
    },
  },
  // biome-ignore format: a list of names
  withoutFacts: [
    "and", "subtype", "not", "is", "suchThat", "player", "doer", "opponent", "card", "token", "ability", "type", "color",
    "named", "controlledBy", "ownedBy", "tapped", "attachedTo",
  ],
} satisfies About;
