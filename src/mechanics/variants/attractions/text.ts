import type { Amount } from "../../../ir/amount.ts";
import { timesThisTurn, when } from "../../../ir/build.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  anObject,
  aPlayer,
  asFilter,
  condition,
  count,
  description,
  effect,
  event,
  eventKind,
  NOTICE_ONLY,
  perEach,
  playerState,
  rule,
  t,
  words,
} from "../../../oracle/index.ts";
import { compare, some } from "../../../oracle/nouns/conditions.ts";
import { passage } from "../../flow/text/sentences.ts";
import { doer } from "../../looking-back/past-tense.ts";
import type { AttractionDeed } from "./ir.ts";

const deed = words<AttractionDeed>({ "open(s)": "open", "visit(s)": "visit", "claim(s) the prize of": "claim" });
const pastDeed = words<AttractionDeed>({ opened: "open", visited: "visit" });

/** Each Attraction counts once, whether or not it is still there. */
const soMany = (what: AttractionDeed, player: Selector, object: Filter): Amount =>
  timesThisTurn({
    kind: "nthThisTurn",
    of: { kind: "atAttraction", deed: what, player: asFilter(player), object },
    nth: 1,
    per: "object",
  });

export const attractions: Text = [
  rule(passage, t`${passage}. then if ${condition}, claim the prize`, (before, test) => [
    ...before,
    when(test, { kind: "claimPrize" }),
  ]),
  rule(effect, t`open(s) ${count} attraction(s)`, (size) => ({ kind: "openAttractions", count: size })),
  rule(effect, t`roll(s) to visit your|their attractions`, () => ({ kind: "rollToVisit" })),
  rule(event, t`${aPlayer} ${deed} ${anObject}`, (player, what, object) => ({
    kind: "atAttraction",
    deed: what,
    player,
    object,
  })),
  rule(event, t`${aPlayer} roll(s) to visit your|their attractions`, (player) => ({
    kind: "rollsDie",
    player,
    toVisit: true,
  })),
  rule(event, t`${event} while rolling to visit your|their attractions`, (roll) =>
    roll.kind === "rollsDie" ? { ...roll, toVisit: true } : undefined,
  ),
  rule(perEach, t`${description} ${doer} ${pastDeed} this turn`, (object, player, what) =>
    soMany(what, player, object),
  ),
  rule(
    playerState,
    t`${pastDeed} ${some} this turn`,
    (what, { size, filter }) =>
      (player) =>
        compare(soMany(what, player, filter), size),
  ),
  eventKind("atAttraction", NOTICE_ONLY, ({ player, object }) => ({ player, object })),
];
