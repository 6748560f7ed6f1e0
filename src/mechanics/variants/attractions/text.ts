import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import type { Instructions, Modal } from "../../../ir/instructions.ts";
import type { Selector } from "../../../ir/selector.ts";
import { YOU } from "../../../ir/selector.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  amend,
  anObject,
  aPlayer,
  asFilter,
  body,
  condition,
  contains,
  count,
  defineKeyword,
  description,
  effect,
  event,
  eventKind,
  joins,
  NOTICE_ONLY,
  perEach,
  playerState,
  rule,
  sentences,
  t,
  words,
} from "../../../oracle/index.ts";
import { compare, some } from "../../../oracle/nouns/conditions.ts";
import { passage, when } from "../../flow/text/sentences.ts";
import { withDefinitions } from "../../flow/text/variables.ts";
import { doer } from "../../looking-back/past-tense.ts";
import type { AttractionDeed } from "./ir.ts";

const deed = words<AttractionDeed>({ "open(s)": "open", "visit(s)": "visit", "claim(s) the prize of": "claim" });
const pastDeed = words<AttractionDeed>({ opened: "open", visited: "visit" });

const claims = (tree: unknown): boolean => contains(tree, ({ kind }) => kind === "claimPrize");

/** 702.159a */
const onVisit = (does: Instructions | Modal): Ability[] => [
  {
    kind: "triggered",
    text: "",
    event: { kind: "atAttraction", deed: "visit", player: { kind: "is", of: YOU }, object: IS_SELF },
    body: does,
  },
];

/** Each Attraction counts once, whether or not it is still there. */
const soMany = (what: AttractionDeed, player: Selector, object: Filter): Amount => ({
  kind: "occurred",
  event: {
    kind: "nthThisTurn",
    of: { kind: "atAttraction", deed: what, player: asFilter(player), object },
    nth: 1,
    per: "object",
  },
  when: "this turn",
  take: "events",
});

export const attractions: Text = [
  defineKeyword("visit", ["702.159a", "717.5"], t`visit — ${body}`, (does) =>
    claims(does) ? undefined : onVisit(does),
  ),
  joins((next) => next.startsWith("Prize — ")),
  defineKeyword("visit", "702.159a", t`visit — ${passage} ! ¶ prize — ${sentences}`, (before, prize) => {
    const does = amend(inOrder(...before), "claimPrize", (found) => ({ ...found, prize }));
    return does && onVisit({ targets: [], effect: withDefinitions(does) });
  }),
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
