import type { Ability } from "../../../ir/ability.ts";
import { YOU_CONTROL, YOU_OWN } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import { allOf, conjunctsOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import {
  anyOf,
  defineKeyword,
  description,
  each,
  flag,
  inZone,
  list,
  manaCost,
  not,
  number,
  objects,
  oneOf,
  phrase,
  rule,
  said,
  singular,
  type Text,
  t,
  zonesOf,
} from "../../../oracle/index.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import "./ir.ts";

const IN_GRAVEYARD = allOf({ kind: "card" }, inZone("graveyard"), YOU_OWN);

/** 702.167b: without the word "card" it is a permanent you control or a card in your graveyard. */
function material(filter: Filter): Filter {
  if (!zonesOf(filter).includes("battlefield")) return allOf(filter, IN_GRAVEYARD);
  const qualities = conjunctsOf(filter).filter(({ kind }) => kind !== "in");
  const controlled = allOf(inZone("battlefield"), YOU_CONTROL, not(IS_SELF));
  return allOf(...qualities, anyOf(controlled, IN_GRAVEYARD));
}

const some = (filter: Filter, min: number, more = false): Selector => ({
  kind: "choose",
  filter: material(filter),
  min,
  max: more ? "any" : min,
});

const materials = oneOf<Selector>(
  phrase(t`${singular}`, (filter) => some(filter, 1)),
  phrase(t`${number} ${flag("or more")} ${description}`, (least, more, filter) => some(filter, least, more)),
  phrase(t`one or more`, () => some(inZone("battlefield"), 1, true)),
  phrase(
    t`${list(
      phrase(t`a ${singular}`, (filter) => some(filter, 1)),
      "and",
      2,
    )}`,
    (of): Selector => ({ kind: "union", of }),
  ),
);

const exile = (exiled: Selector): Cost[number] => ({
  kind: "action",
  effect: { kind: "move", objects: exiled, to: "exile" },
});
const USED = allOf(inZone("exile"), { kind: "craftMaterial" });

export const craft: Text = [
  defineKeyword("craft", ["702.167a", "702.167b"], t`craft with ${materials} ${manaCost}`, (used, mana): Ability[] => [
    {
      kind: "activated",
      text: "",
      timing: "sorcery",
      cost: [{ kind: "mana", mana }, exile(SELF), exile(used)],
      body: {
        targets: [],
        effect: { kind: "move", objects: SELF, to: "battlefield", transformed: true, controller: "owner" },
      },
    },
  ]),
  rule(objects, t`the exiled cards used to craft it|~`, () => said(each(USED), { plural: true })),
  rule(objects, t`the exiled card used to craft it|~`, () => said(each(USED), { plural: false })),
  rule(object, t`a exiled ${singular} used to craft it|~ ${flag("at random")}`, (filter, isRandom) =>
    said<Selector>(
      { kind: "choose", filter: allOf(filter, USED), min: 1, max: 1, ...(isRandom ? { atRandom: true } : {}) },
      { plural: false },
    ),
  ),
];
