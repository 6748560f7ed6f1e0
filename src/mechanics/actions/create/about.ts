import { type About, byRole, when } from "../../../about/about.ts";
import type { Site } from "../../../about/site.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { citeCopy } from "../../copies/about.ts";
import { citeArrival } from "../move/about.ts";
import type { Described, Token } from "./ir.ts";

/** 111.10, by a token's name or subtype. */
export const PREDEFINED: Readonly<Record<string, RuleNumber>> = {
  Treasure: "111.10a",
  Food: "111.10b",
  Gold: "111.10c",
  Walker: "111.10d",
  Shard: "111.10e",
  Clue: "111.10f",
  Blood: "111.10g",
  Powerstone: "111.10h",
  Incubator: "111.10i",
  Cursed: "111.10j",
  Monster: "111.10k",
  Royal: "111.10m",
  Sorcerer: "111.10n",
  Virtuous: "111.10p",
  Wicked: "111.10q",
  "Young Hero": "111.10r",
  Map: "111.10s",
  Junk: "111.10t",
  Lander: "111.10u",
  Mutagen: "111.10v",
  Vibranium: "111.10w",
};

function described({ name, types, subtypes, manaCost }: Described, at: Site): void {
  if (manaCost) at.cite("111.11");
  const [word, rule] = Object.entries(PREDEFINED).find(([each]) => each === (name ?? subtypes[0])) ?? [];
  if (!rule || (types.includes("Creature") && word !== "Walker")) at.cite("111.3");
  else at.cite(rule);
  if (subtypes.includes("Role")) at.cite("303.7a");
}

function tokens({ tokens: all }: { readonly tokens: readonly Token[] }, at: Site): void {
  for (const token of all) {
    if ("copyOf" in token) citeCopy("707.2", token.except, at);
    else described(token, at);
  }
}

export const about = {
  kinds: {
    create: {
      page(node, at) {
        at.cite(["701.7a", "111.2"]);
        tokens(node, at);
        citeArrival(node, at);
      },
      does: ({ tokens }) => [
        "token",
        ...when(
          tokens.some((token) => "copyOf" in token),
          "clone",
          "copy",
        ),
      ],
    },
    moreTokens: { page: tokens, does: ["token"] },
    otherTokens: { page: tokens, does: ["token"] },
    creates: {
      page: byRole({ replace: ["701.7b", "614.16"] }),
      events: ["token"],
    },
  },
  withoutFacts: ["createdForYou", "multiplyTokens", "creator"],
  terms: {
    does: { token: ["creates a token", "create", "create-token", "tokens"] },
    events: { token: ["a token is created", "create", "tokens"] },
  },
} satisfies About;
