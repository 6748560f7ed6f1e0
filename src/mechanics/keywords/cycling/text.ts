import type { ActivatedAbility } from "../../../ir/ability.ts";
import { IS_YOU, ofSubtype, ofType, recalling } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter, IS_SELF, isSelf } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import { SUBTYPES } from "../../../ir/subtypes.ts";
import {
  anObject,
  cardType,
  citing,
  condition,
  definedBy,
  defineKeyword,
  event,
  factsOf,
  howMany,
  inZone,
  keyword,
  keywordAbility,
  keywordCost,
  not,
  oneOf,
  phrase,
  playerState,
  rule,
  said,
  singular,
  supertype,
  type Text,
  t,
  token,
  transitive,
} from "../../../oracle/index.ts";
import { newSubtypeIn } from "../../../oracle/new-words.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { byVerb } from "../../actions/zone-changes/events.ts";
import { playerDoes } from "../../flow/text/events.ts";
import { playerForbidden, wouldEvent } from "../../replacement/text.ts";
import "./ir.ts";

const LAND: Filter = ofType("Land");
const FOUND: Selector = recalling("found");

export function fetch(filter: Filter, to: "hand" | "battlefield"): Effect {
  const objects: Selector = { kind: "choose", filter: allOf(CARD, filter, inZone("library")), min: 0, max: 1 };
  return inOrder(
    { kind: "remember", name: "found", effect: { kind: "search", of: YOU, zones: ["library"], objects } },
    ...(to === "hand" ? [{ kind: "reveal", objects: FOUND } as const] : []),
    { kind: "move", objects: FOUND, to },
    { kind: "shuffle" },
  );
}

export const fromHand = (cost: Cost, effect: Effect): ActivatedAbility => ({
  kind: "activated",
  text: "",
  zones: ["hand"],
  cost: [...cost, { kind: "action", effect: { kind: "discard", objects: SELF } }],
  body: { targets: [], effect },
});

const BY_WORD: ReadonlyMap<string, Filter> = new Map<string, Filter>([
  ["landcycling", LAND],
  ...[...SUBTYPES.keys()].map((subtype): [string, Filter] => [`${subtype.toLowerCase()}cycling`, ofSubtype(subtype)]),
]);

const typecycling = oneOf(
  token("typecycling", (each): Filter | undefined => {
    const added = newSubtypeIn(each, (name) => `${name}cycling`);
    return added ? ofSubtype(added.name) : BY_WORD.get(each.word);
  }),
  phrase(t`${supertype} landcycling`, (which) => allOf({ kind: "supertype", supertype: which }, LAND)),
  phrase(t`${cardType} landcycling`, (type) => allOf(ofType(type), LAND)),
);

export const SAME_VALUE: Filter = {
  kind: "measures",
  measure: { kind: "manaValue" },
  comparison: "=",
  amount: measured({ kind: "manaValue" }, SELF),
};

export const cycles = (object: Filter, player: Filter): Pattern => ({
  kind: "moves",
  object,
  verb: "discard",
  player,
  cause: { kind: "cyclingAbility" },
});

const CYCLES_ITSELF = cycles(IS_SELF, IS_YOU);

export const cycling: Text = [
  defineKeyword(
    "cycling",
    { rules: ["702.29a"], variants: [{ when: definedBy("702.29e"), rules: ["702.29e", "702.29f"] }] },
    t`cycling ${keywordCost}`,
    (cost) => [fromHand(cost, { kind: "draw", count: 1 })],
  ),
  rule(keyword, t`${typecycling} ${keywordCost}`, (filter, cost) =>
    keywordAbility("cycling", "702.29e", [fromHand(cost, fetch(filter, "hand"))]),
  ),
  transitive("cycle", {
    event: (player, object) => (!player || isSelf(object) ? undefined : cycles(object, player)),
    makesNewObject: true,
    without: ["can't"],
  }),
  // 702.29c: it triggers from wherever the card ends up, so a "while" after another event is not about this one.
  rule(event, t`you cycle ${anObject}`, (object) => (isSelf(object) ? cycles(object, IS_YOU) : undefined)),
  rule(event, t`you cycle ~ or ${playerDoes} while ${condition}`, (happens, test) => {
    const of = happens(IS_YOU);
    return of && { kind: "anyOf", of: [CYCLES_ITSELF, { kind: "while", of, condition: test }] };
  }),

  transitive("*cycle or *discard", {
    event: (player, object) => citing(byVerb("discard", object, player), "702.29d"),
    makesNewObject: true,
    isIdiom: true,
  }),
  rule(event, t`you cast or cycle ~`, () => ({
    kind: "anyOf",
    of: [{ kind: "casts", player: IS_YOU, spell: IS_SELF }, CYCLES_ITSELF],
  })),
  rule(playerForbidden, t`cycle cards`, () => (player) => ({
    kind: "activates",
    player,
    ability: { keyword: "cycling" },
  })),
  rule(
    playerState,
    t`cycled a ${singular} ${howMany} times this game`,
    (card, size) => (by) => compare({ kind: "cycledThisGame", by, card }, size),
  ),
  rule(wouldEvent, t`${wouldEvent} and it wasn't cycled`, (of) =>
    of.kind === "moves"
      ? { ...of, object: said(allOf(of.object, not({ kind: "beingCycled" })), factsOf(of.object)) }
      : undefined,
  ),
];
