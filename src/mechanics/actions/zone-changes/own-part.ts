import type { Amount } from "../../../ir/amount.ts";
import { atLeast, CANDIDATE, controlledBy, doneBy, ownedBy, recalling, stepsOf } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, conjunctsOf, type Filter } from "../../../ir/filter.ts";
import { ACTOR, type Selector, YOU } from "../../../ir/selector.ts";
import {
  anything,
  asFilter,
  clause,
  continuous,
  description,
  didSo,
  duration,
  each,
  effect,
  factsOf,
  inZone,
  measure,
  not,
  number,
  objects,
  participle,
  perEach,
  phrase,
  playerModifier,
  playerState,
  players,
  plural,
  pronoun,
  rule,
  said,
  singular,
  specific,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { countOf, measured, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { compare, negated, type Some, simpleCondition, thereAre } from "../../../oracle/nouns/conditions.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { bareNoun, object, range } from "../../../oracle/nouns/objects.ts";
import { OPPONENT } from "../../../oracle/nouns/players.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { transitiveVerb } from "../../../oracle/verbs.ts";
import { passage } from "../../flow/text/sentences.ts";
import type { Trait } from "../../nouns/traits/ir.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { destination } from "../move/destinations.ts";
import { someOf } from "../move/nouns.ts";

/** The words for one player's part in what an earlier instruction did, and for what its objects have in common. */

/** "Creature card they revealed", "cards that player drew". */
function partOf(noun: Filter, player: Selector, done: string): Selector | undefined {
  if (player.kind !== "you" && factsOf(player).pronoun?.wants !== "player") return undefined;
  const of: Selector = { kind: "partOf", player, of: pronoun({ wants: "object", done }) };
  const filter = allOf(...conjunctsOf(noun).filter(({ kind }) => kind !== "in"));
  return said<Selector>({ kind: "among", of, filter }, { plural: factsOf(noun).plural ?? false });
}

/** In the past tense. "They exiled this way", where the participle is the same, is read with the participles. */
const did = phrase(t`${transitiveVerb}`, ({ verb, forms }) =>
  forms.includes("past") && !verb.after ? verb.done : undefined,
);
const ownPart = phrase(t`${description} ${players} ${did} this way`, partOf);
const anotherPlayer = phrase(t`${players}`, (who) => (factsOf(who).pronoun?.wants === "player" ? who : undefined));

function hadPart(player: Selector, done: string, { size, filter }: Some): Condition | undefined {
  const part = partOf(filter, player, done);
  return part && thereAre(size, part);
}

const doneTo = (done: string, noun: Filter): Selector => ({
  kind: "among",
  of: pronoun({ wants: "object", done }),
  filter: allOf(...conjunctsOf(noun).filter(({ kind }) => kind !== "in")),
});

const wereDone = phrase(t`is|are|was|were ${participle} this way`, (done) => done);

export const ownParts: Text = [
  rule(object, t`${range} ${ownPart}`, someOf),
  rule(object, t`each ${ownPart}`, (all) => said(all, { plural: true, distributive: true })),
  rule(object, t`the ${singular} ${players} ${did}`, (noun, player, done) =>
    noun.kind === "card" || conjunctsOf(noun).includes(CARD) ? partOf(noun, player, done) : undefined,
  ),
  rule(perEach, t`${description} ${anotherPlayer} drew this way`, (noun, player) => {
    const part = partOf(noun, player, "drawn");
    return part && countOf(part);
  }),
  rule(effect, t`draw(s) as many cards as ${anotherPlayer} ${did} this way`, (player, done) => {
    const part = partOf(CARD, player, done);
    return part && { kind: "draw", count: countOf(part) };
  }),
  rule(simpleCondition, t`you ${did} it this way`, (done) => didSo(done)),
  rule(playerModifier, t`who ${did} their hand this way`, (done) =>
    said<Filter>({ kind: "doer", name: "" }, { pronoun: { wants: "outcome", done, ofSeveral: true } }),
  ),
  rule(
    simpleCondition,
    t`${number} ${plural} that share a ${words<Trait>({ color: "color", "card type": "card type", "creature type": "creature type" })} ${wereDone}`,
    (amount, noun, trait, done) => atLeast(amount, { kind: "mostAlike", trait, among: doneTo(done, noun) }),
  ),
  rule(simpleCondition, t`two cards that share all their card types ${wereDone}`, (done) => {
    const cards = doneTo(done, CARD);
    const types = (among: Selector): Amount => ({ kind: "variety", trait: "card type", among });
    const fewest: Amount = { kind: "extreme", of: types(CANDIDATE), among: cards, take: "least" };
    return {
      kind: "and",
      of: [
        thereAre({ comparison: ">=", amount: 2 }, cards),
        compare(fewest, { comparison: "=", amount: types(cards) }),
      ],
    };
  }),
  rule(
    simpleCondition,
    t`you ${did} the card with the greatest ${measure} among those cards or tied for greatest`,
    (done, what) => {
      const part = partOf(
        measures(what, { comparison: "=", amount: measured(what, doneTo(done, CARD), "greatest") }),
        YOU,
        done,
      );
      return part && { kind: "exists", of: part };
    },
  ),
  rule(
    playerState,
    t`${words({ "control(s)": inZone("battlefield"), controlled: allOf() })} (one of|one or more of) ${objects}`,
    (where, of) => (player) =>
      factsOf(of).pronoun
        ? { kind: "exists", of: { kind: "among", of, filter: allOf(where, controlledBy(player)) } }
        : undefined,
  ),
  rule(
    playerState,
    t`control(s) neither ${bareNoun}`,
    ({ noun }) =>
      (player) =>
        negated({
          kind: "exists",
          of: {
            kind: "among",
            of: pronoun({ wants: "object", plural: true, noun }),
            filter: allOf(inZone("battlefield"), controlledBy(player)),
          },
        }),
  ),
  rule(clause, t`each player who owns a spell you cast this way loses life equal to its ${measure}`, (what) => {
    const spell: Selector = recalling("spell cast");
    const effect: Effect = doneBy({ kind: "ownerOf", of: spell }, { kind: "loseLife", amount: measured(what, spell) });
    return { kind: "forEach", of: pronoun({ wants: "object", done: "cast" }), name: "spell cast", effect };
  }),
  rule(anything, t`those opponents ${playerModifier}`, (filter) =>
    said<Selector>(
      { kind: "among", of: pronoun({ wants: "player", plural: true, noun: OPPONENT }), filter },
      { plural: true, known: OPPONENT },
    ),
  ),
  rule(simpleCondition, t`${anotherPlayer} reveals exactly the chosen number of ${plural}`, (player, filter) =>
    hadPart(player, "revealed", { size: { comparison: "=", amount: { kind: "chosenNumber" } }, filter }),
  ),
  rule(simpleAmount, t`the ${measure} of the card revealed by the other player`, (what) => {
    const player = each(allOf({ kind: "player" }, not({ kind: "is", of: ACTOR })));
    return measured(what, { kind: "partOf", player, of: pronoun({ wants: "object", done: "revealed" }) });
  }),
  rule(
    anything,
    t`those cards that has the same ${words<Trait>({ "mana value": "mana value", name: "name" })} as another card ${participle} this way`,
    (trait, done) => {
      const alike: Selector = {
        kind: "among",
        of: pronoun({ wants: "object", done }),
        filter: { kind: "shares", trait, with: CANDIDATE },
      };
      return said(doneTo(done, suchThat(thereAre({ comparison: ">=", amount: 2 }, alike))), { plural: true });
    },
  ),
  rule(clause, t`${duration}, each player may play the card they ${did} this way`, (lasts, done) => {
    const name = "player in turn";
    const player: Selector = recalling(name);
    const card = asFilter({ kind: "partOf", player, of: pronoun({ wants: "object", done }) });
    return {
      kind: "forEach",
      of: each({ kind: "player" }),
      name,
      effect: continuous([{ kind: "mayPlay", player, card, what: "both" }], lasts),
    };
  }),
  // The cards that were found for each are put there at once.
  specific(
    rule(
      passage,
      t`${passage}. those players put (those cards|the exiled cards) ${destination}, then shuffle`,
      (before, where) => {
        const loop = before.at(-1);
        if (loop?.kind !== "forEach" || loop.effect.kind !== "by" || loop.effect.players.kind !== "controllerOf")
          return undefined;
        const steps = stepsOf(loop.effect.effect);
        const last = steps.at(-1);
        if (last?.kind !== "search" && !(last?.kind === "move" && last.to === "exile")) return undefined;
        const [players, found] = [recalling("those players"), recalling("found for each")] as const;
        const effect = inOrder(...steps.slice(0, -1), { kind: "remember", name: found.name, effect: last });
        const theirs: Selector = { kind: "among", of: found, filter: ownedBy(ACTOR) };
        return [
          ...before.slice(0, -1),
          {
            ...loop,
            effect: { ...loop.effect, players: { kind: "bind", name: players.name, of: loop.effect.players }, effect },
          },
          doneBy(players, inOrder({ kind: "move", objects: theirs, ...where }, { kind: "shuffle" })),
        ];
      },
    ),
  ),
];
