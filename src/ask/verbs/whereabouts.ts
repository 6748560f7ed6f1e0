/** Cards that are spoken of by where they are, or as a player's commander. */
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, relative, whose, zone } from "../grammar/categories.ts";
import { cardName, head, thing } from "../grammar/nouns.ts";
import { SUBJECT } from "../meaning.ts";
import { IS_IN } from "./states.ts";
import { onTop, pile } from "./top-card.ts";

export const whereaboutsWords: Text = [
  rule(relative, t`[left|remaining] in|on ${zone}`, (where) =>
    where.zone === "stack" ? undefined : { verb: IS_IN, doer: where.whose, object: SUBJECT, word: where.zone },
  ),
  rule(bareNoun, t`${whose} commander ${head}`, (owner, { card, qualities }) =>
    card && owner.kind !== "thing"
      ? {
          kind: "thing",
          determiner: "the",
          card,
          qualities: [...qualities, { kind: "commander" }],
          count: 1,
          whose: owner,
          relatives: [],
        }
      : undefined,
  ),
  rule(bareNoun, t`the [top] card of ${pile}`, (where) => ({
    kind: "thing",
    determiner: "a",
    qualities: [{ kind: "card" }],
    count: 1,
    whose: where.whose,
    relatives: [onTop(SUBJECT, where)],
  })),
  rule(active, t`have ${bareNoun} in ${zone} (and|as well as|along with|plus) ${bareNoun}`, (first, where, others) =>
    others.kind === "thing" && others.determiner === "another" && !others.card
      ? { verb: IS_IN, doer: SUBJECT, object: { kind: "list", join: "and", of: [first, others] }, word: where.zone }
      : undefined,
  ),
];

export const commanderInZone: Text = [
  rule(active, t`have ${cardName} as (their|my) commander in|on ${zone}`, (card, where) => ({
    verb: IS_IN,
    doer: SUBJECT,
    object: thing("bare", { card, qualities: [{ kind: "commander" }], number: "one" }),
    word: where.zone,
  })),
];

export const stayingExiled: Text = [
  rule(active, t`(remain|stay) exiled`, () => ({ verb: IS_IN, object: SUBJECT, word: "exile" })),
];
