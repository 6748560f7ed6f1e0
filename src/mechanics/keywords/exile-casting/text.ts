import type { Ability } from "../../../ir/ability.ts";
import type { Condition } from "../../../ir/condition.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import {
  adjective,
  anyOf,
  condition,
  contains,
  continuous,
  defineKeyword,
  eventKind,
  flag,
  functionsIn,
  inZone,
  keywordAbility,
  keywordCost,
  NOTICE_ONLY,
  numeral,
  objectVerb,
  opt,
  phrase,
  playerVerb,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { ofType } from "../../../oracle/nouns/vocabulary.ts";
import { generic, happened, own, paying, triggered, wayToCast, YOUR_UPKEEP } from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { FREE } from "../../casting/play/ir.ts";
import { paid } from "../../casting/spells/ir.ts";
import { atNextEndStep } from "../alternative-costs/text.ts";
import type { SetAside } from "./ir.ts";
import "./ir.ts";

const EXILE_SELF: Effect<"move"> = { kind: "move", objects: SELF, to: "exile" };
const becomes = (as: SetAside, cards: Selector = SELF): Effect => ({ kind: "setAside", cards, as });

/** 702.62b */
const SUSPENDED: Filter = allOf(
  inZone("exile"),
  { kind: "keyword", keyword: "suspend" },
  measures({ kind: "counters", counter: "time" }, { comparison: ">=", amount: 1 }),
);
const isStill = (filter: Filter): Condition => ({ kind: "still", subject: SELF, filter });

const WITH_HASTE: Effect = {
  kind: "if",
  condition: { kind: "fits", subject: SELF, filter: ofType("Creature") },
  ifSo: continuous(
    [
      {
        kind: "modify",
        affected: SELF,
        changes: [{ kind: "gainAbilities", abilities: [keywordAbility("haste", "702.10b")] }],
      },
    ],
    { lasts: "while", condition: { kind: "fits", subject: SELF, filter: { kind: "controlledBy", player: YOU } } },
  ),
  otherwise: inOrder(),
};

const WHILE_SUSPENDED: readonly Ability[] = [
  triggered(
    { kind: "while", of: YOUR_UPKEEP, condition: isStill(SUSPENDED) },
    { kind: "removeCounters", from: SELF, counter: "time", amount: 1 },
    { zones: ["exile"], interveningIf: isStill(SUSPENDED) },
  ),
  triggered(
    { kind: "countersRemoved", from: IS_SELF, counter: "time", last: true },
    { kind: "may", effect: { kind: "play", cards: SELF, what: "both", manner: { ...FREE, onResolution: WITH_HASTE } } },
    { zones: ["exile"], interveningIf: isStill(inZone("exile")) },
  ),
];

const suspending = phrase(t`${numeral} ${keywordCost} ${flag(". x can't be 0")}`, (amount, cost, notZero) =>
  own({
    kind: "specialAction",
    word: "suspend",
    cost,
    effect: { ...EXILE_SELF, counters: [{ counter: "time", amount }] },
    ...(notZero ? { leastX: 1 } : {}),
  }),
);

const status = words<SetAside>({ plotted: "plotted", warped: "warped" });

export const exileCasting: Text = [
  defineKeyword("suspend", "702.62a", t`suspend ${opt(suspending)}`, (action) => [
    ...(action ? [action] : []),
    ...WHILE_SUSPENDED,
  ]),
  rule(adjective, t`suspended`, () => SUSPENDED),
  defineKeyword("foretell", "702.143a", t`foretell ${grantableCost}`, (cost) => [
    own({
      kind: "specialAction",
      word: "foretell",
      cost: paying(generic(2)),
      effect: inOrder({ ...EXILE_SELF, faceDown: true }, { kind: "setAside", cards: SELF, as: "foretold", cost }),
    }),
  ]),
  defineKeyword("plot", "702.170a", t`plot ${keywordCost}`, (cost) => [
    own({ kind: "specialAction", word: "plot", cost, effect: inOrder(EXILE_SELF, becomes("plotted")) }),
  ]),
  defineKeyword("warp", "702.185a", t`warp ${keywordCost}`, (cost) => [
    wayToCast(
      { word: "warp", cost, onResolution: atNextEndStep("warp", "702.185a", inOrder(EXILE_SELF, becomes("warped"))) },
      "hand",
    ),
  ]),
  objectVerb("become plotted", {
    instruction: (cards) => becomes("plotted", cards),
    event: (object) => ({ kind: "setsAside", as: "plotted", object }),
  }),
  rule(adjective, t`${status}`, (as) => allOf(inZone("exile"), { kind: "setAside", as })),
  rule(condition, t`a spell was warped this turn`, () =>
    happened({ kind: "casts", player: { kind: "player" }, spell: paid("warp") }),
  ),
  playerVerb("foretell a card", { event: (player) => ({ kind: "setsAside", as: "foretold", player }) }),
  eventKind("setsAside", NOTICE_ONLY, ({ player, object }) => ({ player, object })),
  functionsIn((ability) =>
    ability.kind === "triggered" &&
    ability.event.kind === "setsAside" &&
    contains(ability.event.object, ({ kind }) => kind === "self")
      ? ["exile"]
      : undefined,
  ),
  rule(adjective, t`foretold`, () => anyOf(paid("foretold"), { kind: "setAside", as: "foretold" })),
];
