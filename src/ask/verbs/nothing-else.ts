/** That a zone holds nothing else of a kind. */

import type { Filter } from "../../ir/filter.ts";
import { allOf } from "../../ir/filter.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import type { Zone } from "../../ir/terms.ts";
import { flag, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import {
  active,
  adjunct,
  clause,
  complement,
  noun,
  predicate,
  someone,
  statements,
  time,
  whose,
  zone,
} from "../grammar/categories.ts";
import { head, thing } from "../grammar/nouns.ts";
import { type Clause, entitiesOf, type Noun, playersOf, SUBJECT, things } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, placementOf, unnamed, withSetUp } from "../stage/draft.ts";
import { confirmed } from "../stage/facts.ts";
import type { StateVerb } from "../verb.ts";
import { onlyTold } from "./core.ts";
import { CONTROL, HOLD, IS_IN, pile } from "./states.ts";

/** The object is all of its kind that is in the zone, besides what has been told. The clause's `qualities` give the kind. */
const IS_ALL: StateVerb = {
  ...IS_IN,
  name: "be the only one",
  answers: onlyTold(),
  *ways(stage, draft, { doer, object, word, qualities = [] }): Generator<Draft> {
    const isScattered = entitiesOf(object).some(({ relatives }) =>
      relatives.some((each) => each.verb === IS_IN && each.word !== word),
    );
    const lying =
      word === "battlefield" && doer
        ? { verb: isScattered ? HOLD : CONTROL, doer, object }
        : { verb: IS_IN, doer, object, word };
    const isPlaced = entitiesOf(object).every((entity) => placementOf(draft, entity));
    for (const told of object && !isPlaced ? stage.tell({ ...draft, awaitsFacts: true }, lying) : [draft]) {
      const labels = told.placed.map(({ label }) => label);
      const verb: StateVerb = {
        ...IS_IN,
        fits: ({ object: id = 0, position: { game, names } }) =>
          !labels.some((label) => names.hasLabel(game, id, label)),
      };
      const none = things({ ...unnamed(told), key: Number.MIN_SAFE_INTEGER, qualities, count: 0 });
      const known = word === "hand" || word === "library" ? playersOf(doer) : [];
      const closed = known.reduce((sofar, name) => withSetUp(sofar, name, { [word ?? ""]: [] }), told);
      yield* confirmed(stage, { ...closed, awaitsFacts: draft.awaitsFacts }, { verb, doer, object: none, word });
    }
  },
};

const oneKind = phrase(t`${head}`, ({ card, qualities }) => (card ? undefined : qualities));
const kind = oneOf<readonly Filter[]>(
  oneKind,
  phrase(t`${oneKind} and|or ${oneKind}`, (first, second) => [{ kind: "or", of: [allOf(...first), allOf(...second)] }]),
);
const only = (qualities: readonly Filter[], word: Zone, doer?: Noun, object?: Noun): Clause => ({
  verb: IS_ALL,
  doer,
  object,
  word,
  qualities,
});

const NO_CARDS = thing("no", { qualities: [{ kind: "card" }], number: "many" });
const somewhere = opt(t`in|on ${zone}`);

export const nothingElse: Text = [
  rule(active, t`control|have ${opt(t`${noun} and|but`)} no other ${kind}`, (object, said) =>
    only(said, "battlefield", SUBJECT, object ?? undefined),
  ),
  rule(active, t`control ${opt(t`${noun} and`)} nothing else`, (object) =>
    only([], "battlefield", SUBJECT, object ?? undefined),
  ),
  rule(active, t`control only ${noun}`, (object) => only([], "battlefield", SUBJECT, object)),
  rule(active, t`control no ${kind} (other than|except|except for|besides|but) ${noun}`, (said, object) =>
    only(said, "battlefield", SUBJECT, object),
  ),
  rule(
    active,
    t`have ${opt(t`${noun} and|but`)} no other ${kind} in ${oneOf<Zone>(
      phrase(t`${zone}`, (where) => where.zone),
      words({ hand: "hand" }),
    )}`,
    (object, said, name) => only(said, name, SUBJECT, object ?? undefined),
  ),
  rule(clause, t`there be no other ${kind} ${somewhere}`, (said, where) =>
    only(said, where?.zone ?? "battlefield", where?.whose),
  ),
  rule(
    clause,
    t`there be no ${kind} ${somewhere} (other than|except|except for|besides) ${noun} ${somewhere}`,
    (said, before, object, after) => {
      const where = before ?? after;
      return before && after ? undefined : only(said, where?.zone ?? "battlefield", where?.whose, object);
    },
  ),
  rule(clause, t`the only ${kind} in|on ${zone} be ${noun}`, (said, where, object) =>
    only(said, where.zone, where.whose, object),
  ),
  rule(clause, t`${whose} only ${kind} ${somewhere} be ${noun}`, (owner, said, where, object) =>
    only(said, where?.zone ?? "battlefield", owner, object),
  ),
  rule(complement, t`${whose} only ${kind} ${somewhere}`, (owner, said, where) =>
    only(said, where?.zone ?? "battlefield", owner, SUBJECT),
  ),
  rule(complement, t`the only ${kind} in|on ${zone}`, (said, where) => only(said, where.zone, where.whose, SUBJECT)),
  rule(complement, t`the only ${kind} ${flag("that")} ${someone} control`, (said, _that, owner) =>
    only(said, "battlefield", owner, SUBJECT),
  ),
  rule(
    active,
    t`(control|have) ${noun} and no other (mana sources|sources of mana|ways to produce mana|mana)`,
    (object) => only([{ kind: "type", type: "Land" }], "battlefield", SUBJECT, object),
  ),
  rule(active, t`have|control ${noun} as (the|their) only ${kind} ${somewhere}`, (object, said, where) =>
    only(said, where?.zone ?? "battlefield", SUBJECT, object),
  ),
  rule(active, t`have a ${pile} (of|containing|consisting of) [only] ${noun}`, (name, object) =>
    only([{ kind: "card" }], name, SUBJECT, object),
  ),
  rule(active, t`have no library`, () => only([{ kind: "card" }], "library", SUBJECT)),
  rule(clause, t`there be nothing else (on the battlefield|in play)`, () => only([], "battlefield")),
  rule(active, t`have no ${kind} to (block|attack) with`, (said) => only(said, "battlefield", SUBJECT)),
];

export const nothingElseImplied: Text = [
  rule(predicate, t`do not (control|have) any other ${kind}`, (said) => only(said, "battlefield", SUBJECT)),
  rule(clause, t`(neither player|nobody|no one|no player) control any other ${kind}`, (said) =>
    only(said, "battlefield"),
  ),
  rule(time, t`with no other ${kind} (on the battlefield|in play)`, (said) => ({
    kind: "as",
    clause: only(said, "battlefield"),
  })),
  rule(zone, t`(any graveyard|either graveyard|all graveyards|both graveyards|the graveyards|graveyards)`, () => ({
    zone: "graveyard",
  })),
  rule(clause, t`(all|both|the) [other] graveyards be [otherwise] empty`, () => only([{ kind: "card" }], "graveyard")),
  rule(active, t`control|have ${opt(t`${noun} and`)} [only] a (single|lone) ${head}`, (others, rest) => {
    const one = thing("a", rest);
    const isLand = rest.card
      ? faceOf(rest)?.types.includes("Land")
      : rest.qualities.some((each) => each.kind === "subtype" && BASIC_LAND_TYPES.has(each.subtype));
    const object: Noun = others ? { kind: "list", join: "and", of: [others, one] } : one;
    if (rest.card && !isLand) return { verb: CONTROL, doer: SUBJECT, object };
    return only(isLand ? [{ kind: "type", type: "Land" }] : rest.qualities, "battlefield", SUBJECT, object);
  }),
  rule(clause, t`${whose} hand be ${noun}`, (owner, object) =>
    owner.kind === "thing" ? undefined : only([{ kind: "card" }], "hand", owner, object),
  ),
  rule(statements, t`${statements} whose hand (be|consist of) ${noun}`, (told, object) => {
    const last = told.at(-1);
    const owner = (last?.details?.at(-1) ?? last)?.object;
    return last && owner?.kind === "player"
      ? told.toSpliced(-1, 0, only([{ kind: "card" }], "hand", owner, object))
      : undefined;
  }),
  rule(time, t`with a empty ${words<Zone>({ library: "library", graveyard: "graveyard" })}`, (name) => ({
    kind: "as",
    clause: only([{ kind: "card" }], name, SUBJECT),
  })),
  rule(clause, t`(neither player|nobody|no one|no player) control (any|a) ${kind}`, (said) =>
    only(said, "battlefield"),
  ),
  rule(time, t`with no other ${kind}`, (said) => ({ kind: "as", clause: only(said, "battlefield", SUBJECT) })),
  rule(clause, t`${zone} (contain|consist of|have|hold) only ${noun}`, (where, object) =>
    only([{ kind: "card" }], where.zone, where.whose, object),
  ),
  rule(clause, t`the only other ${kind} in|on ${zone} be ${noun}`, (said, where, object) =>
    only(said, where.zone, where.whose, object),
  ),
  rule(time, t`with no [other] cards in [their] hand`, () => ({
    kind: "as",
    clause: { verb: IS_IN, doer: SUBJECT, object: NO_CARDS, word: "hand" },
  })),
  rule(time, t`with only ${noun} (on their side|under their control|on the battlefield)`, (object) => ({
    kind: "as",
    clause: only([], "battlefield", SUBJECT, object),
  })),
  rule(clause, t`${whose} only other ${kind} be ${noun}`, (owner, said, object) =>
    only(said, "battlefield", owner, object),
  ),
  rule(
    clause,
    t`${whose} only [other] permanent (besides|other than|except|apart from) lands be ${noun}`,
    (owner, object) => only([{ kind: "not", of: { kind: "type", type: "Land" } }], "battlefield", owner, object),
  ),
  // What is declared is all that attacks or blocks.
  rule(
    adjunct,
    t`(and|but) no other ${kind}`,
    (_kind) => (said) =>
      /^(attack|block)$/.test(said.verb.name) && said.object && said.object !== SUBJECT ? said : undefined,
  ),
];
