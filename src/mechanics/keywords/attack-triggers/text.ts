/** Keywords that stand for abilities about attacking and blocking. */

import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { DECLARED_ATTACKERS } from "../../../ir/combat.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, IS_SELF } from "../../../ir/filter.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import {
  ability,
  amount,
  anyOf,
  continuous,
  defineKeyword,
  digits,
  keywordAbility,
  keywordName,
  line,
  not,
  predicate,
  rule,
  simpleKeyword,
  type Text,
  t,
  worded,
} from "../../../oracle/index.ts";
import type { Described } from "../../actions/create/ir.ts";
import { CREATURE, DEFENDING_PLAYER } from "../../combat/attacking/ir.ts";
import { happened } from "../../triggers/looking-back.ts";
import { ATTACKS, atNext, DECAYED, EXALTED, whenever } from "./ir.ts";

const PROVOKED: Selector = { kind: "target", slot: 0 };
const PROVOKE: Ability = {
  kind: "triggered",
  text: "",
  event: ATTACKS,
  body: {
    targets: [{ filter: allOf(CREATURE, { kind: "controlledBy", player: DEFENDING_PLAYER }), min: 1, max: 1 }],
    effect: {
      kind: "may",
      effect: inOrder(
        continuous([{ kind: "mustBlock", affected: PROVOKED, attacker: IS_SELF }], { lasts: "this combat" }),
        { kind: "untap", what: PROVOKED },
      ),
    },
  },
};

const COPIES: Selector = { kind: "recall", name: "copies" };
const MYRIAD: Effect = inOrder(
  { kind: "remember", name: "copies", effect: { kind: "createMyriad" } },
  {
    kind: "if",
    condition: { kind: "exists", of: COPIES },
    ifSo: atNext("end-combat", { kind: "move", objects: COPIES, to: "exile" }, "exile the tokens at end of combat"),
  },
);

const ENLISTED: Selector = { kind: "recall", name: "enlisted" };
const RECRUIT = allOf(
  CREATURE,
  { kind: "controlledBy", player: YOU },
  not({ kind: "tapped" }),
  not({ kind: "is", of: { kind: "recall", name: DECLARED_ATTACKERS } }),
  anyOf({ kind: "keyword", keyword: "haste" }, { kind: "settledIn" }),
);
const ENLIST: Effect = inOrder(
  {
    kind: "remember",
    name: "enlisted",
    effect: { kind: "tap", what: { kind: "choose", filter: RECRUIT, min: 1, max: 1 } },
  },
  {
    kind: "reflexive",
    text: "it gets the power of the creature that it enlisted",
    body: {
      targets: [],
      effect: continuous(
        [
          {
            kind: "modify",
            affected: SELF,
            changes: [
              {
                kind: "boost",
                power: {
                  kind: "atLeastZero",
                  of: { kind: "measured", measure: { kind: "power" }, of: ENLISTED, take: "total" },
                },
                toughness: 0,
              },
            ],
          },
        ],
        { lasts: "this turn" },
      ),
    },
  },
);

/** Those who have left the game since count too. */
const OPPONENTS_ATTACKED: Amount = {
  kind: "occurred",
  event: {
    kind: "oneOrMore",
    of: { kind: "attacks", by: { kind: "is", of: YOU }, defender: { kind: "player" }, thisCombat: true },
    per: "other",
  },
  when: "this turn",
  take: "events",
};
const MELEE: Effect = continuous(
  [
    {
      kind: "modify",
      affected: SELF,
      changes: [{ kind: "boost", power: OPPONENTS_ATTACKED, toughness: OPPONENTS_ATTACKED }],
    },
  ],
  { lasts: "this turn" },
);

const ATTACKED: Condition = happened(ATTACKS, "this turn");

const WARRIOR: Described = {
  colors: ["R"],
  supertypes: [],
  types: ["Creature"],
  subtypes: ["Warrior"],
  power: 1,
  toughness: 1,
  has: { abilities: [] },
};

/** 702.181a */
const mobilize = (count: Amount): Ability[] => [
  whenever(
    ATTACKS,
    inOrder(
      {
        kind: "remember",
        name: "warriors",
        effect: { kind: "create", count, tokens: [WARRIOR], tapped: true, attacking: true },
      },
      atNext("end", { kind: "sacrifice", objects: { kind: "recall", name: "warriors" } }, "sacrifice the Warriors"),
    ),
  ),
];

export const attackTriggerText: Text = [
  simpleKeyword(
    "dethrone",
    "702.105a",
    "Whenever ~ attacks the player with the most life or tied for most life, put a +1/+1 counter on ~.",
  ),
  simpleKeyword("exalted", "702.83a", EXALTED),
  simpleKeyword("decayed", "702.147a", DECAYED),
  simpleKeyword("provoke", "702.39a", [PROVOKE]),
  simpleKeyword("myriad", "702.116a", [whenever(ATTACKS, MYRIAD)]),
  simpleKeyword("enlist", "702.154a", [
    { kind: "static", text: "", effects: [{ kind: "asItAttacks", affected: SELF, effect: ENLIST }] },
  ]),
  simpleKeyword(
    "flanking",
    "702.25a",
    "Whenever ~ becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn.",
  ),
  simpleKeyword("battle cry", "702.91a", "Whenever ~ attacks, other attacking creatures get +1/+0 until end of turn."),
  simpleKeyword("melee", "702.121a", [whenever(ATTACKS, MELEE)]),
  simpleKeyword(
    "mentor",
    "702.134a",
    "Whenever ~ attacks, put a +1/+1 counter on target attacking creature with power less than ~'s power.",
  ),
  simpleKeyword(
    "training",
    "702.149a",
    "Whenever ~ and one or more creatures with power greater than ~'s power attack, put a +1/+1 counter on ~.",
  ),
  defineKeyword(
    "bushido",
    "702.45a",
    t`bushido ${digits}`,
    (n) => `Whenever ~ blocks or becomes blocked, ~ gets +${n}/+${n} until end of turn.`,
  ),
  defineKeyword(
    "rampage",
    "702.23a",
    t`rampage ${digits}`,
    (n) =>
      `Whenever ~ becomes blocked, ~ gets +${n}/+${n} until end of turn for each creature blocking ~ beyond the first.`,
  ),
  defineKeyword(
    "frenzy",
    "702.68a",
    t`frenzy ${digits}`,
    (n) => `Whenever ~ attacks and isn't blocked, ~ gets +${n}/+0 until end of turn.`,
  ),
  defineKeyword(
    "afflict",
    "702.130a",
    t`afflict ${digits}`,
    (n) => `Whenever ~ becomes blocked, defending player loses ${n} life.`,
  ),
  defineKeyword(
    "annihilator",
    "702.86a",
    t`annihilator ${digits}`,
    (n) => `Whenever ~ attacks, defending player sacrifices ${n} permanent${n === 1 ? "" : "s"}.`,
  ),
  defineKeyword(
    "renown",
    "702.112a",
    t`renown ${digits}`,
    (n) =>
      `When ~ deals combat damage to a player, if ~ isn't renowned, put ${n} +1/+1 counters on ~ and ~ becomes renowned.`,
  ),
  defineKeyword("mobilize", "702.181a", t`mobilize ${digits}`, mobilize),
  defineKeyword("mobilize", "702.181a", t`mobilize x, where x is ${amount}`, mobilize),

  rule(line, t`boast — ${ability}`, (found) => {
    if (found.kind !== "activated" || found.limit) return undefined;
    const onlyIf: Condition = found.onlyIf ? { kind: "and", of: [ATTACKED, found.onlyIf] } : ATTACKED;
    return [
      keywordAbility("boast", "702.142a", [
        { ...found, onlyIf, limit: { times: { kind: "boastsAllowed" }, per: "turn" } },
      ]),
    ];
  }),
  rule(keywordName, t`(boast|a boast ability)`, () => "boast"),
  defineKeyword(
    "bushido",
    "702.45a",
    t`bushido x, where x is ${worded(amount)}`,
    ({ text }) => `Whenever ~ blocks or becomes blocked, ~ gets +X/+X until end of turn, where X is ${text}.`,
  ),
  rule(predicate, t`can boast twice during each of your turns rather than once`, () => (affected) => [
    { kind: "boastsTwice", affected },
  ]),
];
