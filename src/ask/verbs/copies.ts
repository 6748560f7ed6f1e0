/** What is a copy of what, and what made a token. */

import { compileCard } from "../../compile/compile.ts";
import { controllerOf, copiableValuesOf } from "../../engine/characteristics/view.ts";
import type { Game } from "../../engine/game.ts";
import { objectOf, permanents } from "../../engine/state/read.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Described } from "../../mechanics/actions/create/ir.ts";
import { located, oneOf, opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { active, bareNoun, comma, complement, relative, whose } from "../grammar/categories.ts";
import { cardName, thing } from "../grammar/nouns.ts";
import {
  actorOf,
  type Clause,
  type Entity,
  entitiesOf,
  type Noun,
  player,
  type Referent,
  SUBJECT,
  type Thing,
} from "../meaning.ts";
import { faceOf, nodesIn } from "../stage/card-facts.ts";
import { asCard, assuming, type Draft, holdersFrom, type Placement, placementOf, withEntry } from "../stage/draft.ts";
import { confirmed, firstThatHolds, mayBeSet } from "../stage/facts.ts";
import { recalling, withCause } from "../stage/past.ts";
import { partsOf, tokenCard } from "../stage/plain-cards.ts";
import { place, provide } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { asItStands, inGeneralWays } from "../stage/tell.ts";
import type { EventVerb, StateVerb } from "../verb.ts";
import { CAST } from "./casting.ts";
import { IS, onlyTold } from "./core.ts";

type Bound = Clause<Referent>;

/** A copy may keep its own name (707.9c), and then it has the original's size and abilities. */
function resembles(copy: Characteristics, original: Characteristics): boolean {
  if (copy.name === original.name) return true;
  const isSized = copy.power === original.power && copy.toughness === original.toughness;
  const isTyped = original.subtypes.every((subtype) => copy.subtypes.includes(subtype));
  return isSized && isTyped && original.abilities.every((ability) => copy.abilities.includes(ability));
}

function copiesIn(game: Game): { object: number; other: number }[] {
  const originals = game.state.objects.filter(
    ({ presence, nature, zone }) => presence !== "arriving" && nature !== "ability" && zone !== "library",
  );
  return permanents(game).flatMap((object) => {
    const { card, face, nature, faceDown } = objectOf(game, object);
    const values = copiableValuesOf(game, object);
    if (faceDown || (nature === "card" && values === card?.faces[face])) return [];
    return originals
      .filter(({ id }) => id !== object && resembles(values, copiableValuesOf(game, id)))
      .map(({ id }) => ({ object, other: id }));
  });
}

/** An original that is spoken of only as that, and as nobody's, is no longer there. */
function* withOriginal(stage: Stage, draft: Draft, original: Entity, holder: string): Generator<Draft> {
  if (placementOf(draft, original)) return yield draft;
  for (const zone of ["battlefield", "graveyard"] as const)
    for (const player of original.whose === undefined ? holdersFrom(draft, holder) : [original.whose])
      for (const next of place(stage, draft, original, { zone, player }))
        yield original.whose === undefined
          ? assuming(withEntry(next, original, { gone: true }), "What was copied is no longer there.")
          : next;
}

function* copying(stage: Stage, draft: Draft, copy: Placement, original: Placement, cause?: Entity): Generator<Draft> {
  const { entity, label, player } = copy;
  const isToken = !entity.card;
  const { name, printed, isInvented } = original;
  const asOriginal = { name, isInvented, isPlain: false };
  if (cause && cause !== entity) {
    const made = isToken ? asCard(draft, entity, printed, { ...asOriginal, isMade: true }) : undefined;
    for (const [next, source] of made ? withCause(stage, made, cause, [player], false) : []) {
      const times = (sofar: Draft, left: number): Draft[] =>
        left === 0
          ? [sofar]
          : [...recalling(sofar, source, { chose: [original.label], id: label })].flatMap((each) =>
              times(each.draft, left - 1),
            );
      yield* times(next, Math.min(copy.count, 2));
    }
    for (const [next, source] of withCause(stage, draft, cause, [player]))
      for (const chose of [[original.label], [label, original.label]])
        for (const recalled of recalling(next, source, { chose })) yield recalled.draft;
  } else if (isToken) {
    yield asCard(draft, entity, printed, { ...asOriginal, entry: { ...copy.entry, token: true } });
  } else {
    yield withEntry(draft, entity, { chose: [original.label] });
    // X may have to be the original's mana value.
    for (const keys of [{}, { x: faceOf(original.entity)?.manaValue }])
      for (const recalled of recalling(draft, copy, { chose: [original.label], ...keys })) yield recalled.draft;
  }
}

export const IS_COPY: StateVerb = {
  name: "be a copy",
  roles: { object: { wants: "permanent", zones: ["battlefield"] }, other: { wants: "permanent" } },
  says: "{object} is a copy of {other}",
  rule: "707.2",
  holdsIn: copiesIn,
  answers: onlyTold(({ means }) => means !== undefined),
  *ways(stage, draft, told): Generator<Draft> {
    const clause = { ...told, means: undefined };
    const [[subject, second], [original], [cause]] = [
      entitiesOf(told.object),
      entitiesOf(told.other),
      entitiesOf(told.means),
    ];
    if (draft.steps.length > 0 || !mayBeSet(stage, clause)) yield* asItStands(stage, draft, clause);
    if (!subject || second || !original || !mayBeSet(stage, clause)) return;
    function* guesses(copy: Entity, model: Entity): Generator<Draft> {
      for (const ready of provide(stage, draft, { verb: IS_COPY, object: told.object })) {
        const own = placementOf(ready, copy);
        for (const next of own?.zone === "battlefield" ? withOriginal(stage, ready, model, own.player) : []) {
          const placement = placementOf(next, model);
          if (own && placement) yield* copying(stage, next, own, placement, cause);
        }
      }
    }
    yield* firstThatHolds(stage, guesses(subject, original), clause);
  },
};

/** The object is the copy, and `other` what it copies. */
export const BECOME_COPY: EventVerb = {
  name: "become a copy",
  roles: {
    object: { wants: "newcomer" },
    other: { wants: "permanent", zones: ["battlefield", "graveyard"], holder: "either" },
  },
  says: "{object} becomes a copy of {other}",
  // A card that is new to the story is cast, and enters as the copy.
  *ways(stage, draft, clause): Generator<Draft> {
    const isNew = entitiesOf(clause.object).some((entity) => entity.card && !placementOf(draft, entity));
    const caster = actorOf(clause) ?? entitiesOf(clause.object)[0]?.whose;
    if (isNew && !clause.means && !clause.negated && stage.maySupplyCause && caster !== undefined)
      yield* stage.tell(draft, {
        verb: CAST,
        doer: player(caster),
        object: clause.object,
        details: [{ ...clause, times: undefined }],
      });
    yield* inGeneralWays(stage, draft, clause);
  },
  effect: ({ object }) =>
    entitiesOf(object).every(({ card }) => card) ? "Target permanent becomes a copy of target permanent." : undefined,
  rule: "707.2",
  seenIn: ({ game, earlier, cause }) => {
    if (!earlier) return [];
    const hasChanged = (id: number): boolean =>
      !permanents(earlier.game).includes(id) ||
      !resembles(copiableValuesOf(game, id), copiableValuesOf(earlier.game, id));
    return (permanents(game).some(hasChanged) ? copiesIn(game) : [])
      .filter(({ object }) => hasChanged(object))
      .map((each) => ({ ...each, source: cause ?? earlier.cause, player: controllerOf(game, each.object) }));
  },
};

/** The token is the one that the card describes (111.3). */
export const IS_CREATED_BY: StateVerb = {
  ...IS,
  name: "be created by",
  answers: onlyTold(),
  *ways(stage, draft, { object, means }: Bound): Generator<Draft> {
    const [[token], [maker]] = [entitiesOf(object), entitiesOf(means)];
    const compiled = maker?.card && compileCard(maker.card.printed);
    if (!token || !compiled?.ok) return;
    const isDescribed = (node: object): node is Described => "has" in node && "subtypes" in node;
    const subtypes = partsOf(token.qualities).flatMap((part) => (part.kind === "subtype" ? part.subtype : []));
    const cards = nodesIn(compiled.card.faces, isDescribed)
      .filter((each) => subtypes.every((subtype) => each.subtypes.includes(subtype)))
      .map((each) => tokenCard(each, token.qualities));
    const [printed] = cards;
    if (printed && cards.every((each) => JSON.stringify(each) === JSON.stringify(printed)))
      yield* confirmed(stage, asCard(draft, token, printed, { isPlain: false }));
  },
};

const TOKEN: Filter = { kind: "token" };
const copyOf = (other: Noun, means?: Noun | null): Clause => ({
  verb: IS_COPY,
  object: SUBJECT,
  other,
  means: means ?? undefined,
});
const cause = opt(
  t`(due to|because of|thanks to|from|via|by|with|produced by|created by|made by|made with|created with) ${bareNoun}`,
);
const tokens = (more: Partial<Thing>, other: Noun, means: Noun | null): Noun => ({
  kind: "thing",
  determiner: "a",
  qualities: [TOKEN],
  count: 1,
  relatives: [copyOf(other, means)],
  ...more,
});
const determiner = words<Thing["determiner"]>({ a: "a", another: "another", "the|that": "the" });

const aside = located(relative, (said, { first }) => (first === "which" ? said : undefined));

export const copyVerbs: Text = [
  // After a comma, "which" is said of the original.
  specific(
    rule(
      relative,
      t`[that be|which be] (copying|a copy of|as a copy of) ${bareNoun} ${comma} ${aside}`,
      (other, _comma, said) =>
        other.kind === "thing" && other.whose ? copyOf({ ...other, relatives: [...other.relatives, said] }) : undefined,
    ),
  ),
  rule(complement, t`(a copy|copies) of ${bareNoun} ${cause}`, copyOf),
  rule(relative, t`(copying|as a copy of|that be copying|which be copying) ${bareNoun}`, (other) => copyOf(other)),
  rule(
    relative,
    t`(that|which) (entered|entered the battlefield|came in|became|has become) [as] a copy of ${bareNoun} ${cause}`,
    copyOf,
  ),
  rule(relative, t`(that|which) copied ${bareNoun} (as|when) it entered [the battlefield]`, (other) => copyOf(other)),
  rule(bareNoun, t`${determiner} (token copy|copy token) of ${bareNoun} ${cause}`, (word, other, means) =>
    tokens({ determiner: word }, other, means),
  ),
  rule(bareNoun, t`${whose} token copy of ${bareNoun} ${cause}`, (owner, other, means) =>
    tokens({ determiner: "the", whose: owner }, other, means),
  ),
  rule(bareNoun, t`${number} token copies of ${bareNoun} ${cause}`, (count, other, means) =>
    tokens({ count }, other, means),
  ),
  rule(active, t`(enter as|enter the battlefield as|come in as|become|turn into) a copy of ${bareNoun}`, (other) => ({
    verb: BECOME_COPY,
    object: SUBJECT,
    other,
  })),
  rule(
    active,
    t`create|make ${oneOf(number, words({ a: 1 }))} (copy|token copy|token that be a copy|token that be copy) of ${bareNoun}`,
    (count, other) => ({
      verb: BECOME_COPY,
      doer: SUBJECT,
      object: { kind: "thing", determiner: "a", qualities: [TOKEN], count, relatives: [] },
      other,
    }),
  ),
  rule(bareNoun, t`a copy of ${bareNoun} (created|made|produced) by|with ${bareNoun}`, (other, means) =>
    tokens({}, other, means),
  ),
  specific(
    rule(active, t`have [a] ${cardName} enter [the battlefield] as a copy of ${bareNoun}`, (card, other) => ({
      verb: BECOME_COPY,
      doer: SUBJECT,
      object: thing("bare", { card, qualities: [], number: "one" }),
      other,
    })),
  ),
];
