import type { Amount } from "../../../ir/amount.ts";
import {
  CANDIDATE,
  chooseOne,
  controlledBy,
  IS_YOU,
  modify,
  onEntering,
  recalling,
  selectAs,
  when,
  withEffects,
} from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import { leavesOf } from "../../../ir/pattern.ts";
import { ACTOR, type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import { perEach } from "../../../oracle/categories.ts";
import {
  abilityRider,
  anObject,
  anyOf,
  clause,
  condition,
  contains,
  continuous,
  didSo,
  duration,
  type EventOf,
  each,
  effect,
  eventKind,
  factsOf,
  filterOf,
  isKind,
  NOTICE_ONLY,
  narrowed,
  not,
  objects,
  opt,
  outcome,
  phrase,
  placedAs,
  players,
  playerVerb,
  plural,
  rewrite,
  rider,
  rule,
  said,
  singular,
  specific,
  staticSentence,
  type Text,
  t,
  transitive,
  UNSTATED,
  words,
} from "../../../oracle/index.ts";
import { participleOf } from "../../../oracle/inflection.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { pronoun } from "../../../oracle/said.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { passage, plain } from "../../flow/text/sentences.ts";
import { side } from "../../nouns/seating/text.ts";
import { insteadOf } from "../../replacement/text.ts";
import { suchThat } from "../../triggers/looking-back.ts";

const control = (affected: Selector, player: Selector): Static[] => modify(affected, { kind: "control", player });

const ITS_CONTROLLER: Selector = { kind: "controllerOf", of: CANDIDATE };

const everyOne = placedAs(
  "noun",
  phrase(t`all ${plural}`, (filter) => said(each(filter), { plural: true })),
);

/** One effect, so that nothing that has just been handed on is handed on again. */
const passedOn = (affected: Selector, towards: Selector<"neighbor">["side"]): Effect =>
  continuous(control(affected, { kind: "neighbor", of: ITS_CONTROLLER, side: towards }));

/** 205.2a: it has one of the card types that the first is described by, and that the first has. */
function sharingType(first: Selector, second: Selector): Selector | undefined {
  const types: Filter[] = [];
  contains(filterOf(first), (node) => isKind<Filter>(node, "type") && types.push(node) < 0);
  const shared = types.map((type) => allOf(type, suchThat({ kind: "fits", subject: first, filter: type })));
  return types.length > 1 ? { kind: "union", of: [first, narrowed(second, anyOf(...shared))] } : undefined;
}

const wereExchanged = placedAs("condition", words({ "those permanents are exchanged this way": didSo("exchanged") }));

const everyOneOf = placedAs(
  "noun",
  phrase(t`${singular}`, (filter) => said(each(filter), { plural: true })),
);

export const controlChanging: Text = [
  transitive("gain control of", {
    instruction: (some) => continuous(control(some, ACTOR)),
    event: (player, object) => player && { kind: "gainsControl", player, object },
  }),
  rule(staticSentence, t`you control ${objects}`, (some) => (some.kind === "choose" ? undefined : control(some, YOU))),
  rule(effect, t`exchange(s) control of ${objects}`, (two) =>
    factsOf(two).plural ? { kind: "exchangeControl", objects: two, duration: UNSTATED } : undefined,
  ),
  playerVerb("gain control of", {
    event: phrase(
      t`${anObject} from ${words({ "another player": false, you: true })}`,
      (object, isYours): EventOf =>
        (player) => ({ kind: "gainsControl", player, object, ...(isYours && { from: IS_YOU }) }),
    ),
  }),
  eventKind("gainsControl", NOTICE_ONLY, ({ player, object }) => ({ player, object })),
  transitive("lose control of", { event: (player, object) => player && { kind: "losesControl", player, object } }),
  eventKind("losesControl", NOTICE_ONLY, ({ player, object }) => ({ player, object })),
  rule(staticSentence, t`~ enters under the control of ${players}`, (player) => [
    onEntering({ kind: "entersUnder", player }),
  ]),
  rule(
    insteadOf,
    t`it enters under your control instead`,
    () => (event) =>
      leavesOf(event).every(({ kind }) => kind === "enters") ? { kind: "entersUnder", player: YOU } : undefined,
  ),
  rule(staticAbility, t`${players} controls ${objects}`, (player, some) =>
    player.kind === "titleHolder" && some.kind === "attached"
      ? withEffects(control(some, player), { condition: { kind: "exists", of: player } })
      : undefined,
  ),
  rule(
    clause,
    t`${players} each gain control of ${everyOne} the other controls ${opt(duration)}`,
    (two, all, lasts) => {
      if (two.kind !== "union" || two.of.length !== 2) return undefined;
      const theOther: Selector = { kind: "among", of: two, filter: not({ kind: "is", of: ITS_CONTROLLER }) };
      return continuous(control(narrowed(all, controlledBy(two)), theOther), lasts ?? UNSTATED);
    },
  ),
  // Each permanent's player is drawn as the one effect begins.
  specific(
    rule(
      passage,
      t`for each ${everyOneOf}, choose a player at random. then each player gains control of each permanent for which they were chosen`,
      (all) => [
        continuous(control(all, { kind: "choose", filter: { kind: "player" }, min: 1, max: 1, atRandom: true })),
      ],
    ),
  ),
  specific(
    rule(
      passage,
      t`choose any number of ${plural}. choose the same number of ${plural}. those players exchange control of those creatures`,
      (these, those) => {
        const [first, second] = ["first side", "second side"].map((name): Selector => recalling(name));
        if (!first || !second) return undefined;
        const all: Selector = { kind: "union", of: [first, second] };
        const theOther: Selector = {
          kind: "among",
          of: { kind: "controllerOf", of: all },
          filter: not({ kind: "is", of: ITS_CONTROLLER }),
        };
        const picking = (name: string, filter: Filter, min: Amount, max: Amount): Effect =>
          selectAs(name, { kind: "choose", filter, min, max });
        return [
          picking("first side", these, 0, countOf(each(those))),
          picking("second side", those, countOf(first), countOf(first)),
          continuous(control(all, theOther)),
        ];
      },
    ),
  ),
  rule(
    clause,
    t`each player gains control of ${everyOne} controlled by the next player in the chosen direction`,
    (all) => passedOn(all, "against the chosen"),
  ),
  specific(
    rule(
      clause,
      t`each player gains control of a ${singular} of your choice controlled by the player to their ${side}`,
      (filter, from) => {
        const one: Selector = chooseOne(allOf(filter, controlledBy(recalling("giver"))));
        return inOrder(
          {
            kind: "forEach",
            of: each({ kind: "player" }),
            name: "giver",
            effect: selectAs("given", one),
          },
          passedOn(recalling("given"), from === "left" ? "right" : "left"),
        );
      },
    ),
  ),
  rule(
    effect,
    t`exchange(s) control of ${object} and ${object} that shares one of those types with it`,
    (first, second) => {
      const two = sharingType(first, second);
      return two && { kind: "exchangeControl", objects: two, duration: UNSTATED };
    },
  ),
  rule(condition, t`you don't or can't make a exchange`, () => negated(didSo())),
  rule(
    abilityRider,
    t`this ability still resolves if its target becomes illegal`,
    () => (found) => (found.kind === "triggered" ? { ...found, resolvesWithoutTargets: true } : undefined),
  ),
  outcome("exchangeControl", () => ({ done: "exchanged" })),
  // "Them" is then the two permanents.
  rule(rider, t`if ${wereExchanged}, ${plain}`, (test, does) => (before) => {
    const ifSo = rewrite(does, (node) =>
      factsOf(node).pronoun && factsOf(node).plural
        ? said(node, { pronoun: { wants: "object", done: "exchanged" } })
        : undefined,
    );
    return inOrder(before, when(test, ifSo));
  }),
  rule(perEach, t`one ${players} gained control of this way`, (player) =>
    countOf({
      kind: "among",
      of: pronoun({ wants: "object", done: participleOf("gain control of") }),
      filter: controlledBy(player),
    }),
  ),
];
