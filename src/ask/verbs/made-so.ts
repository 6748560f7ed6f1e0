/** What an earlier effect has made of a permanent: animated, face down, phased out, at a level. */

import { objectOf, objectsIn, permanents } from "../../engine/state/read.ts";
import type { Amount } from "../../ir/amount.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Filter } from "../../ir/filter.ts";
import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import { active, bareNoun, complement, noun, qualities, relative, whose } from "../grammar/categories.ts";
import { ability, head, thing } from "../grammar/nouns.ts";
import { type Clause, type Entity, entitiesOf, type Referent, SUBJECT, type Thing } from "../meaning.ts";
import { faceOf, nodesIn, staticsOf } from "../stage/card-facts.ts";
import { meetingAll } from "../stage/conditions.ts";
import { type Draft, holdersFrom, opponentIn, placementOf, withEntry } from "../stage/draft.ts";
import { confirmed, firstThatHolds, mayBeSet } from "../stage/facts.ts";
import { byEarlierEffect, recalling, withCause } from "../stage/past.ts";
import { becomingText, measured, partsOf } from "../stage/plain-cards.ts";
import { provide, statusOf } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import type { StateVerb } from "../verb.ts";
import { IS, onlyTold } from "./core.ts";
import { COUNTERS } from "./counters.ts";
import { byEffect, fromThePast, labelsOf } from "./from-the-past.ts";
import { IS_STOLEN } from "./stolen.ts";

type Bound = Clause<Referent>;

/** Each cause is there. Its static abilities may do it, or an Aura's, or else something of it has resolved. */
function* withCauses(
  stage: Stage,
  draft: Draft,
  subject: Entity,
  [first, ...rest]: readonly Entity[],
): Generator<Draft> {
  const own = placementOf(draft, subject);
  if (!first || !own) return yield draft;
  for (const [ready, source] of withCause(stage, draft, first, holdersFrom(draft, own.player))) {
    const isAura = faceOf(source.entity)?.subtypes.includes("Aura") && source.entry.attachedTo === undefined;
    for (const next of withCauses(
      stage,
      isAura ? withEntry(ready, first, { attachedTo: own.label }) : ready,
      subject,
      rest,
    )) {
      if (!source.entry.gone) yield next;
      for (const keys of [{ chose: [own.label] }, {}])
        for (const recalled of recalling(next, source, keys)) yield recalled.draft;
    }
  }
}

const isOfCharacteristics = (said: readonly Filter[] = []): boolean =>
  contains(said, ({ kind }) => /^(type|subtype|color|measures|keyword|monstrous|designated|saddled)$/.test(`${kind}`));

const DESIGNATING: Readonly<Record<string, string>> = {
  goaded: "Goad target creature.",
  designated: "Suspect target creature.",
};

function* madeSo(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const [subjects, causes] = [entitiesOf(clause.object), entitiesOf(clause.means)];
  for (const ready of provide(stage, draft, { verb: IS, object: clause.object })) {
    const status = statusOf(clause.qualities ?? [], true);
    const marked = subjects.reduce((sofar, each) => withEntry(sofar, each, status), ready);
    const [subject] = subjects;
    const own = subject && placementOf(marked, subject);
    if (subject && causes.length > 0) yield* withCauses(stage, marked, subject, causes);
    else yield marked;
    if (!own || causes.length > 0) continue;
    const [only, more] = clause.qualities ?? [];
    const text = (!more && DESIGNATING[only?.kind ?? ""]) || (draft.describing && becomingText(clause.qualities ?? []));
    const byUnnamed = text
      ? byEarlierEffect(stage, marked, text, opponentIn(marked, own.player), labelsOf(marked, subjects))
      : [];
    // Of several, only the first would be changed.
    if (own.count === 1 && isOfCharacteristics(clause.qualities))
      for (const recalled of recalling(marked, own)) yield recalled.draft;
    yield* byUnnamed;
  }
}

const SIZES = ["power", "toughness"] as const;

const hasSize = (node: object): node is Record<(typeof SIZES)[number], Amount> => SIZES.some((what) => what in node);

/** A static ability of its own makes it so, given what that counts or asks for. */
function* byOwnText(stage: Stage, draft: Draft, { object, qualities: said = [] }: Bound): Generator<Draft> {
  const what = SIZES.find((each) => measured(partsOf(said), each) !== undefined) ?? "power";
  const right = measured(partsOf(said), what);
  for (const ready of isOfCharacteristics(said) ? provide(stage, draft, { verb: IS, object }) : [])
    for (const source of entitiesOf(object).flatMap((entity) => placementOf(ready, entity) ?? []))
      for (const ability of staticsOf(source.entity)) {
        if (ability.kind !== "static") continue;
        const left = nodesIn(ability.effects, hasSize)
          .map((each) => each[what])
          .find((each) => typeof each === "object");
        const printed = ability.defining ? 0 : (faceOf(source.entity)?.[what] ?? 0);
        const counted: Condition[] =
          left && right !== undefined ? [{ kind: "compare", left, comparison: "=", right: right - printed }] : [];
        const met = meetingAll(ready, { stage, source }, [
          ...(ability.condition ? [ability.condition] : []),
          ...counted,
        ]);
        if (met !== ready) yield met;
      }
}

/** Something has made a creature of that size of a permanent that is none. */
function* byAnimating(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const [power, toughness] = ["power", "toughness"].map((what) => measured(partsOf(clause.qualities ?? []), what));
  const isNoCreature = entitiesOf(clause.object).every(
    (entity) => faceOf(entity)?.types.includes("Creature") === false,
  );
  if (power !== undefined && toughness !== undefined && isNoCreature && draft.describing)
    yield* byEffect(
      `Target permanent becomes a ${power}/${toughness} creature in addition to its other types until end of turn.`,
    )(stage, draft, clause);
}

export function* waysToBe(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const found = [...fromThePast(madeSo)(stage, draft, clause)];
  // What is told later may be what makes it so.
  const isOpen = found.length === 0 && draft.awaitsFacts && !clause.means && mayBeSet(stage, clause);
  yield* isOpen ? confirmed(stage, draft, clause) : found;
  if (found.length === 0 && !clause.means && mayBeSet(stage, clause))
    yield* firstThatHolds(
      stage,
      [byOwnText, byAnimating].flatMap((way) => [...way(stage, draft, clause)]),
      clause,
    );
}

const HAS_SHIELD: StateVerb = {
  name: "have a regeneration shield",
  roles: IS.roles,
  says: "{object} has a regeneration shield",
  holdsIn: () => [],
  answers: onlyTold(),
  *ways(stage, draft, clause): Generator<Draft> {
    for (const shielded of mayBeSet(stage, clause)
      ? byEffect("Regenerate target permanent.")(stage, draft, clause)
      : [])
      yield* confirmed(stage, shielded);
  },
};

/** Unlike one that was manifested, it can't be turned face up for its mana cost (701.40b). */
export const IS_TURNED_DOWN: StateVerb = {
  name: "be turned face down",
  roles: IS.roles,
  says: "{object} is face down",
  holdsIn: (game) => permanents(game).flatMap((object) => (objectOf(game, object).faceDown ? { object } : [])),
  ways: fromThePast(byEffect("Turn target creature face down.")),
};

export const IS_PHASED_OUT: StateVerb = {
  name: "be phased out",
  roles: IS.roles,
  says: "{object} is phased out",
  rule: "702.26b",
  holdsIn: (game) =>
    objectsIn(game, "battlefield").flatMap((object) => (objectOf(game, object).phasedOut ? { object } : [])),
  ways: fromThePast(byEffect("Target permanent phases out.")),
};

const PHASED_OUT: Clause = { verb: IS_PHASED_OUT, object: SUBJECT };
const CREATURE: Clause = { verb: IS, object: SUBJECT, qualities: [{ kind: "type", type: "Creature" }] };
const participle = words<Clause>({
  "(phased out|phased-out)": PHASED_OUT,
  "animated|crewed": CREATURE,
  stolen: { verb: IS_STOLEN, object: SUBJECT },
});
const determiner = words<Thing["determiner"]>({ a: "a", "the|that": "the", another: "another" });
const atLevel = (amount: number): Clause => ({
  verb: IS,
  object: SUBJECT,
  qualities: [{ kind: "measures", measure: { kind: "classLevel" }, comparison: "=", amount }],
});

export const madeSoWords: Text = [
  rule(relative, t`[that be|which be] animated (by|with) ${noun}`, (means) => ({ ...CREATURE, means })),
  rule(relative, t`(that|which) be (animated|crewed)`, () => CREATURE),
  rule(complement, t`(phased out|phased-out)`, () => PHASED_OUT),
  rule(bareNoun, t`${determiner} ${participle} ${head}`, (word, said, rest) =>
    word === "the" && !rest.card ? undefined : thing(word, rest, { relatives: [said] }),
  ),
  rule(bareNoun, t`${whose} ${participle} ${head}`, (owner, said, rest) =>
    said.verb === IS_STOLEN ? undefined : thing("the", rest, { whose: owner, relatives: [said] }),
  ),
  rule(relative, t`with a regeneration shield [on it]`, () => ({ verb: HAS_SHIELD, object: SUBJECT })),
  rule(active, t`have a regeneration shield [on it]`, () => ({ verb: HAS_SHIELD, object: SUBJECT })),
  rule(complement, t`${qualities} (due to|because of|thanks to) ${noun}`, (said, means) => ({
    verb: IS,
    object: SUBJECT,
    qualities: said,
    means,
  })),
  rule(relative, t`(face down|face-down)`, () => ({ verb: IS, object: SUBJECT, qualities: [{ kind: "faceDown" }] })),
];

export const animatedEarlier: Text = [
  rule(relative, t`(that|which) (have been|was) (animated|crewed) [this turn|earlier this turn]`, () => CREATURE),
];

export const classLevels: Text = [
  rule(bareNoun, t`a level ${number} ${head}`, (amount, rest) => thing("a", rest, { relatives: [atLevel(amount)] })),
  rule(relative, t`[that be|which be] at level ${number}`, atLevel),
  rule(complement, t`at level ${number}`, atLevel),
  // 711.2a: a leveler's level is the number of its level counters.
  rule(relative, t`[that be|which be] at level ${number}`, (amount) => ({
    verb: COUNTERS,
    object: SUBJECT,
    amount,
    word: "level",
  })),
  rule(ability, t`level ${number} ability`, (level) => ({ sort: "activated", word: `level ${level}` })),
];
