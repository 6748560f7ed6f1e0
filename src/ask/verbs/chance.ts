/** Coins and dice. */

import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { active, clause } from "../grammar/categories.ts";
import { doing } from "../grammar/frames.ts";
import { SUBJECT } from "../meaning.ts";
import type { EventVerb } from "../verb.ts";
import { on } from "./core.ts";

const FLIP: EventVerb = {
  name: "flip a coin",
  roles: { doer: { wants: "player" } },
  says: "{player} flips a coin ({word})",
  rule: "705.2",
  seenIn: on("flip", ({ player, result }) => ({ player, words: [result] })),
  effect: () => "Flip a coin.",
};

const ROLL: EventVerb = {
  name: "roll",
  roles: FLIP.roles,
  says: "{player} rolls {word}",
  rule: "706.2",
  seenIn: on("roll", ({ player, natural }) => ({ player, words: [`${natural}`] })),
};

const side = words({ heads: "heads", tails: "tails" });

export const chanceVerbs: Text = [
  doing(FLIP, "flip a|the coin"),
  rule(active, t`${words({ win: "win", lose: "lose" })} the|a|that|their [first] [coin] flip|toss`, (word) => ({
    verb: FLIP,
    doer: SUBJECT,
    word,
  })),
  rule(active, t`flip|get ${side}`, (word) => ({ verb: FLIP, doer: SUBJECT, word })),
  rule(clause, t`(it|the coin|the flip) (come up|land on|land|be) ${side}`, (word) => ({ verb: FLIP, word })),
  doing(ROLL, "roll a|the die"),
  rule(active, t`roll [a] [natural] ${number}`, (result) => ({ verb: ROLL, doer: SUBJECT, word: `${result}` })),
];
