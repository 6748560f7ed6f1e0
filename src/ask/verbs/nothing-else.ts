/** That a zone holds nothing else of a kind. */

import type { Filter } from "../../ir/filter.ts";
import { allOf } from "../../ir/filter.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import type { Zone } from "../../ir/terms.ts";
import { oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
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
import { type Clause, entitiesOf, type Noun, playersOf, SUBJECT, type Time, things } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, placementOf, unnamed, withSetUp } from "../stage/draft.ts";
import { confirmed } from "../stage/facts.ts";
import type { StateVerb } from "../verb.ts";
import { onlyTold } from "./core.ts";
import { CONTROL, HOLD, IS_IN, isUnnamedCards, pile } from "./states.ts";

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

/** What there is of a kind, or of any. */
interface All {
  readonly object?: Noun;
  readonly kind?: readonly Filter[];
}
type Place = { readonly zone: Zone; readonly whose?: Noun };

const LAND: Filter = { kind: "type", type: "Land" };
const NONLAND: Filter = { kind: "not", of: LAND };
const NO_CARDS = thing("no", { qualities: [{ kind: "card" }], number: "many" });
const BATTLEFIELD: Place = { zone: "battlefield" };
const EXCEPT = "(other than|except|except for|besides|but|apart from)";

function only({ object, kind: qualities }: All, place: Place | null, holder?: Noun): Clause {
  const { zone: word, whose: owner } = place ?? BATTLEFIELD;
  return {
    verb: IS_ALL,
    doer: holder ?? owner,
    object,
    word,
    qualities: qualities ?? (word === "battlefield" ? [] : [{ kind: "card" }]),
  };
}

const place = oneOf<Place>(
  t`in|on ${zone}`,
  words({ "in hand": { zone: "hand" }, "(under their control|on their side)": { ...BATTLEFIELD, whose: SUBJECT } }),
);
const somewhere = opt(place);
const noOther = oneOf<All>(
  phrase(t`${opt(t`${noun} and|but`)} no other ${kind}`, (object, said) => ({
    object: object ?? undefined,
    kind: said,
  })),
  phrase(t`${opt(t`${noun} and`)} nothing else`, (object) => ({ object: object ?? undefined })),
  phrase(t(["no [other]", EXCEPT, ""], kind, noun), (said, object) => ({ object, kind: said })),
  phrase(t([`nothing ${EXCEPT}`, ""], noun), (object) => ({ object })),
  phrase(t`${noun} as (the|their) only ${kind}`, (object, said) => ({ object, kind: said })),
  phrase(
    t`${opt(t`${noun} and|but`)} no other (mana sources|sources of mana|ways to produce mana|ways to make mana|mana)`,
    (object) => ({ object: object ?? undefined, kind: [LAND] }),
  ),
);
const all = oneOf<All>(
  noOther,
  phrase(t`only ${noun}`, (object) => ({ object })),
);
const onlyKind = oneOf<readonly Filter[]>(
  t`(only|only other|last|only remaining) ${kind} [left|remaining]`,
  words<readonly Filter[]>({
    [`only [other] permanent ${EXCEPT} lands`]: [NONLAND],
    "only (mana source|source of mana)": [LAND],
  }),
);
/** "Ada's only creature", "the only card in their hand". It lacks its object. */
const theOnly = oneOf<Clause>(
  phrase(t`${whose} ${onlyKind} ${somewhere}`, (owner, said, where) => only({ kind: said }, where, owner)),
  phrase(t(["the only permanent", `${EXCEPT} lands`], place), (where) => only({ kind: [NONLAND] }, where)),
  phrase(t`the ${onlyKind} ${place}`, (said, where) => only({ kind: said }, where)),
  phrase(t`the ${onlyKind} [that] ${someone} (control|have)`, (said, owner) => only({ kind: said }, null, owner)),
);
const meanwhile = (said: Clause): Time => ({ kind: "as", clause: said });

export const nothingElse: Text = [
  rule(active, t`control ${all}`, (said) => only(said, null, SUBJECT)),
  rule(active, t`have ${noOther}`, (said) => only(said, null, SUBJECT)),
  specific(
    rule(active, t`have ${all} ${place}`, (said, where) =>
      said.object && where.zone === "battlefield" && !said.kind ? undefined : only(said, where, SUBJECT),
    ),
  ),
  rule(active, t`have ${noun} ${place} and nothing else`, (object, where) => only({ object }, where, SUBJECT)),
  rule(active, t`have a ${pile} (of|containing|consisting of|with) [only] ${noun}`, (name, object) =>
    only({ object }, { zone: name }, SUBJECT),
  ),
  rule(active, t`have no library`, () => only({}, { zone: "library" }, SUBJECT)),
  rule(active, t`have no ${kind} to (block|attack) with`, (said) => only({ kind: said }, null, SUBJECT)),
  rule(active, t`(control|have) a empty board`, () => only({ kind: [NONLAND] }, null, SUBJECT)),
  rule(predicate, t`do not (control|have) any other ${kind} ${somewhere}`, (said, where) =>
    only({ kind: said }, where, SUBJECT),
  ),
  specific(
    rule(active, t`control|have ${opt(t`${noun} and`)} [only] a (single|lone) ${head}`, (others, rest) => {
      const one = thing("a", rest);
      const isLand = rest.card
        ? faceOf(rest)?.types.includes("Land")
        : rest.qualities.some((each) => each.kind === "subtype" && BASIC_LAND_TYPES.has(each.subtype));
      const object: Noun = others ? { kind: "list", join: "and", of: [others, one] } : one;
      if (rest.card && !isLand) return { verb: CONTROL, doer: SUBJECT, object };
      return isUnnamedCards(one) ? undefined : only({ object, kind: isLand ? [LAND] : rest.qualities }, null, SUBJECT);
    }),
  ),

  rule(clause, t`there be ${all} ${somewhere}`, only),
  rule(clause, t`there be no ${kind}`, (said) => only({ kind: said }, null)),
  rule(clause, t(["there be no [other]", "", EXCEPT, ""], kind, place, noun), (said, where, object) =>
    only({ object, kind: said }, where),
  ),
  rule(clause, t`${noOther} be ${place}`, only),
  rule(clause, t`${theOnly} be ${noun}`, (said, object) => ({ ...said, object })),
  rule(complement, t`${theOnly}`, (said) => ({ ...said, object: SUBJECT })),
  rule(clause, t`${zone} (contain|consist of|have|hold) ${all}`, (where, said) => only(said, where)),
  rule(clause, t`${whose} hand be ${noun}`, (owner, object) =>
    owner.kind === "thing" ? undefined : only({ object }, { zone: "hand" }, owner),
  ),
  rule(clause, t`(neither player|nobody|no one|no player) control (any|a|any other) ${kind}`, (said) =>
    only({ kind: said }, null),
  ),
  rule(clause, t`(all|both|the) [other] graveyards be [otherwise] empty`, () => only({}, { zone: "graveyard" })),
  rule(clause, t`${zone} be otherwise empty`, (where) => only({}, where)),
  rule(zone, t`(any graveyard|either graveyard|all graveyards|both graveyards|the graveyards|graveyards)`, () => ({
    zone: "graveyard",
  })),
  rule(statements, t`${statements} whose hand (be|consist of) ${noun}`, (told, object) => {
    const last = told.at(-1);
    const owner = (last?.details?.at(-1) ?? last)?.object;
    return last && owner?.kind === "player"
      ? told.toSpliced(-1, 0, only({ object }, { zone: "hand" }, owner))
      : undefined;
  }),

  rule(time, t`with no other ${kind}`, (said) => meanwhile(only({ kind: said }, null, SUBJECT))),
  rule(time, t`with no other ${kind} (on the battlefield|in play)`, (said) => meanwhile(only({ kind: said }, null))),
  rule(time, t`with only ${noun} ${place}`, (object, where) => meanwhile(only({ object }, where, SUBJECT))),
  rule(time, t`with a empty ${words<Zone>({ library: "library", graveyard: "graveyard" })}`, (name) =>
    meanwhile(only({}, { zone: name }, SUBJECT)),
  ),
  rule(time, t`with no [other] cards in [their] hand`, () =>
    meanwhile({ verb: IS_IN, doer: SUBJECT, object: NO_CARDS, word: "hand" }),
  ),
  // What is declared is all that attacks or blocks.
  rule(
    adjunct,
    t`(and|but) no other ${kind}`,
    (_kind) => (said) =>
      /^(attack|block)$/.test(said.verb.name) && said.object && said.object !== SUBJECT ? said : undefined,
  ),
];
