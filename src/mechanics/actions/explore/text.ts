import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import {
  count,
  type EventOf,
  inZone,
  objectVerb,
  opt,
  outcome,
  phrase,
  singular,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { IN_OWN_HAND } from "../discard/text.ts";
import { permanentTakes, playerAction } from "../keyword-action/text.ts";
import { CARD } from "../move/nouns.ts";
import "./ir.ts";

const DISCARD: Effect = {
  kind: "discard",
  objects: { kind: "choose", filter: allOf(CARD, IN_OWN_HAND), min: 1, max: 1 },
};
const LESSON: Selector = {
  kind: "choose",
  filter: allOf(CARD, { kind: "subtype", subtype: "Lesson" }, inZone("outside"), { kind: "ownedBy", player: ACTOR }),
  min: 1,
  max: 1,
};

/** 701.48a */
const LEARN: Effect = inOrder(
  { kind: "remember", name: "learning", effect: { kind: "may", effect: DISCARD } },
  {
    kind: "if",
    condition: { kind: "did", name: "learning" },
    ifSo: { kind: "draw", count: 1 },
    otherwise: {
      kind: "may",
      effect: inOrder(
        { kind: "reveal", objects: { kind: "bind", name: "lesson", of: LESSON } },
        { kind: "move", objects: { kind: "recall", name: "lesson" }, to: "hand" },
      ),
    },
  },
);

/** 701.70a */
const RECRUIT: Effect = inOrder(
  { kind: "draw", count: 1 },
  { kind: "remember", name: "recruiting", effect: DISCARD },
  {
    kind: "if",
    condition: {
      kind: "fits",
      subject: { kind: "recall", name: "recruiting" },
      filter: { kind: "not", of: { kind: "type", type: "Land" } },
    },
    ifSo: {
      kind: "create",
      count: 1,
      tokens: [
        {
          colors: ["W"],
          supertypes: [],
          types: ["Creature"],
          subtypes: ["Human", "Soldier"],
          power: 1,
          toughness: 1,
          has: { abilities: [] },
        },
      ],
    },
  },
);

export const exploring: Text = [
  objectVerb("explore", {
    instruction: words({ "[again]": (subject: Selector): Effect => ({ kind: "explore", subject }) }),
    event: permanentTakes("explore"),
  }),
  objectVerb("connive", {
    instruction: phrase(
      t`${opt(count)}`,
      (size) =>
        (subject: Selector): Effect => ({ kind: "connive", subject, count: size ?? 1 }),
    ),
    event: permanentTakes("connive"),
  }),
  outcome("connive", () => ({ done: "discarded" })),
  objectVerb("explore a", {
    event: phrase(
      t`${singular}`,
      (card): EventOf =>
        (object) => ({ kind: "takesAction", action: "explore", object, card }),
    ),
  }),
  playerAction("learn", { kind: "keywordAction", action: "learn", effect: LEARN }),
  playerAction("recruit", { kind: "keywordAction", action: "recruit", effect: RECRUIT }),
];
