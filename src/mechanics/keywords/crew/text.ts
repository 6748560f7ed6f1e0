import type { ActivatedAbility } from "../../../ir/ability.ts";
import { asCost, happenedThisTurn, modify } from "../../../ir/build.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  anObject,
  continuous,
  defineKeyword,
  digits,
  type EventOf,
  eventKind,
  FORBIDDEN_ONLY,
  list,
  NOTICE_ONLY,
  objectVerb,
  oneOf,
  phrase,
  postModifier,
  predicate,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { participleOf } from "../../../oracle/inflection.ts";
import { forbidden } from "../../replacement/text.ts";
import { suchThat, THIS_ONE } from "../../triggers/looking-back.ts";
import type { CrewOrSaddle, TappedTo } from "./ir.ts";

export const crewOrSaddleAbility = (to: CrewOrSaddle, power: number, effect: Effect): ActivatedAbility => ({
  kind: "activated",
  text: "",
  cost: asCost({ kind: "tapWithPower", to, power }),
  body: { targets: [], effect },
});

const ANIMATE = continuous(modify(SELF, { kind: "addTypes", types: ["Artifact", "Creature"] }), THIS_TURN);

const uses = list(
  words<TappedTo>({ "crew(s) vehicles": "crew", "saddle(s) mounts": "saddle", "station(s) permanents": "station" }),
  "and",
);

const more = oneOf<number | "toughness">(
  t`as though its|their|his|her power were ${digits} greater`,
  words({ "using its|their|his|her toughness rather than its|their|his|her power": "toughness" }),
);

export const crew: Text = [
  defineKeyword(
    "crew",
    { rules: ["702.122a"], isVerbForActivating: true, involvesAnother: true },
    t`crew ${digits}`,
    (power) => [crewOrSaddleAbility("crew", power, inOrder(ANIMATE, { kind: "becomeCrewed" }))],
  ),
  rule(predicate, t`${uses} ${more}`, (to, bonus) => (affected) => [
    { kind: "crewsAsThough", affected, to, more: bonus },
  ]),
  rule(forbidden, t`crew vehicles`, () => (object) => ({
    kind: "crews",
    to: "crew",
    object,
    other: { kind: "and", of: [] },
  })),
  (["crew", "saddle"] as const).map((to) => [
    objectVerb(to, {
      event: phrase(
        t`${anObject}`,
        (other): EventOf =>
          (object) => ({ kind: "crews", to, object, other }),
      ),
      without: ["can't"],
    }),
    objectVerb(`become ${participleOf(to)}`, { event: (object) => ({ kind: "becomesCrewedOrSaddled", to, object }) }),
  ]),
  eventKind("crews", FORBIDDEN_ONLY, ({ object, other }) => ({ object, other })),
  eventKind("becomesCrewedOrSaddled", NOTICE_ONLY, ({ object }) => ({ object })),
  rule(
    postModifier,
    t`${words<CrewOrSaddle>({ crewed: "crew", saddled: "saddle" })} by ${anObject} this turn`,
    (to, object) => suchThat(happenedThisTurn({ kind: "crews", to, object, other: THIS_ONE })),
  ),
];
