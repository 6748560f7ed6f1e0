import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import {
  action,
  count,
  effect,
  happening,
  inZone,
  opt,
  outcome,
  rule,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { IN_OWN_HAND } from "../discard/text.ts";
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
  rule(action, t`explore(s) [again]`, () => (subject) => ({ kind: "explore", subject })),
  rule(action, t`connive(s) ${opt(count)}`, (size) => (subject) => ({ kind: "connive", subject, count: size ?? 1 })),
  outcome("connive", () => ({ done: "discarded" })),
  rule(happening, t`explore(s) ${opt(t`a ${singular}`)}`, (card) => (object) => ({
    kind: "takesAction",
    action: "explore",
    object,
    ...(card ? { card } : {}),
  })),
  rule(happening, t`connive(s)`, () => (object) => ({ kind: "takesAction", action: "connive", object })),
  rule(effect, t`learn(s)`, () => LEARN),
  rule(effect, t`recruit(s)`, () => RECRUIT),
];
