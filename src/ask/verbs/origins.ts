/** What the past has made of a card or a permanent: exiled, stolen, animated, turned face down, phased out, merged. */
import { objectOf, objectsIn, permanents } from "../../engine/state/read.ts";
import { controllerOf } from "../../engine/view/view.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Zone } from "../../ir/terms.ts";
import { opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import { active, bareNoun, complement, noun, qualities, relative, someone, whose } from "../grammar/categories.ts";
import { head, thing } from "../grammar/nouns.ts";
import {
  actorOf,
  type Clause,
  type Entity,
  entitiesOf,
  type Noun,
  type Referent,
  SUBJECT,
  type Thing,
} from "../meaning.ts";
import { faceOf, zonesIn } from "../stage/card-facts.ts";
import { type Draft, holdersFrom, opponentIn, placementOf, replacing, withEntry } from "../stage/draft.ts";
import { confirmed, firstThatHolds, mayBeSet, setting } from "../stage/facts.ts";
import { byEarlierEffect, recalling, withCause } from "../stage/past.ts";
import { place, provide, statusOf } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { asItStands } from "../stage/tell.ts";
import type { StateVerb } from "../verb.ts";
import { IS_PAIRED } from "./becoming.ts";
import { IS_COPY, IS_CREATED_BY } from "./copies.ts";
import { IS, onlyTold } from "./core.ts";
import { CONTROL } from "./states.ts";
import { HAS_CHOSEN, HAS_KEYWORD } from "./traits.ts";

type Bound = Clause<Referent>;
type Guesses = (stage: Stage, draft: Draft, clause: Bound) => Iterable<Draft>;

/** The clause's `means` only says how it came about. */
function fromThePast(guesses: Guesses): NonNullable<StateVerb["ways"]> {
  return function* (stage, draft, told): Generator<Draft> {
    const clause = { ...told, means: undefined };
    const isSettable = mayBeSet(stage, clause);
    const drafts = isSettable ? (draft.steps.length > 0 ? [draft] : []) : provide(stage, draft, clause);
    const already = [...drafts].flatMap((ready) => [...asItStands(stage, ready, clause)]);
    // What the story has made so was not so before.
    if (already.length > 0) yield* already;
    else if (isSettable) yield* firstThatHolds(stage, guesses(stage, draft, told), clause);
  };
}

const labelsOf = (draft: Draft, entities: readonly Entity[]): string[] =>
  entities.flatMap((entity) => {
    const { label = "", count = 0 } = placementOf(draft, entity) ?? {};
    return Array.from({ length: count }, () => label);
  });

/** Lists them there, while the story finds them where `now` says. */
function* listedIn(
  stage: Stage,
  draft: Draft,
  [first, ...rest]: readonly Entity[],
  where: { zone: Zone; player: string },
  now: { zone: Zone; player?: string },
): Generator<Draft> {
  if (!first) return yield draft;
  const listed = { ...where, player: first.whose ?? where.player };
  for (const next of placementOf(draft, first) ? [draft] : place(stage, draft, first, listed)) {
    const moved = replacing(next, first, ({ entry: { owner: _owner, ...entry } }) => ({
      ...listed,
      ...now,
      listed,
      entry,
    }));
    yield* listedIn(stage, moved, rest, where, now);
  }
}

const EXILED_FROM: readonly Zone[] = ["battlefield", "hand", "graveyard", "library"];

/** 607.2a: `other` is what exiled it. */
const IS_EXILED_WITH: StateVerb = {
  name: "be exiled with",
  roles: { object: { wants: "object" }, other: { wants: "permanent" } },
  says: "{object} is exiled with {other}",
  rule: "607.2a",
  holdsIn: (game) =>
    objectsIn(game, "exile").map((object) => ({ object, other: objectOf(game, object).marks.exiledWith })),
  ways: fromThePast(function* (stage, draft, { object, other }) {
    const [cards, [exiler]] = [entitiesOf(object), entitiesOf(other)];
    const owner = cards[0] && placementOf(draft, cards[0])?.player;
    const holders = holdersFrom(draft, opponentIn(draft, owner ?? draft.players[0] ?? ""));
    for (const [ready, source] of exiler ? withCause(stage, draft, exiler, holders) : []) {
      const spoken = zonesIn(faceOf(source.entity)?.abilities);
      for (const zone of EXILED_FROM.toSorted((a, b) => Number(spoken.includes(b)) - Number(spoken.includes(a)))) {
        const likeliest = zone === "battlefield" ? opponentIn(ready, source.player) : source.player;
        for (const player of owner === undefined ? holdersFrom(ready, likeliest) : [owner])
          for (const next of listedIn(stage, ready, cards, { zone, player }, { zone: "exile" })) {
            const chose = labelsOf(next, cards);
            for (const keys of [{ chose }, { chose: [...chose, player] }, {}])
              for (const recalled of recalling(next, source, keys)) yield recalled.draft;
          }
      }
    }
  }),
};

/** Its `doer` is the player who had it. */
const IS_STOLEN: StateVerb = {
  name: "be stolen",
  roles: { object: { wants: "permanent" } },
  says: "{object} is taken from {player}",
  rule: "613.1b",
  holdsIn: (game) =>
    permanents(game)
      .map((object) => ({ object, player: objectOf(game, object).defaultController }))
      .filter(({ object, player }) => player !== controllerOf(game, object)),
  ways: fromThePast(function* (stage, draft, clause) {
    const [[stolen], [cause]] = [entitiesOf(clause.object), entitiesOf(clause.means)];
    if (!stolen) return;
    const [told, held] = [actorOf(clause) ?? stolen.whose, placementOf(draft, stolen)?.player];
    const unless = held === undefined || held === told ? opponentIn(draft, told ?? "") : held;
    const thief = (cause && (placementOf(draft, cause)?.player ?? cause.whose)) ?? unless;
    const victim = { zone: "battlefield", player: told ?? opponentIn(draft, thief) } as const;
    for (const ready of listedIn(stage, draft, [stolen], victim, { zone: "battlefield", player: thief })) {
      const chose = labelsOf(ready, [stolen]);
      if (!cause) yield* byEarlierEffect(stage, ready, "Gain control of target permanent.", thief, chose);
      for (const [next, source] of cause ? withCause(stage, ready, cause, [thief]) : []) {
        if (faceOf(source.entity)?.subtypes.includes("Aura"))
          yield withEntry(next, source.entity, { attachedTo: chose[0] });
        // 302.6
        for (const { draft: then, isOfThisTurn } of recalling(next, source, { chose }))
          yield isOfThisTurn ? withEntry(then, stolen, { new: true }) : then;
      }
    }
  }),
};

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
  contains(said, ({ kind }) => /^(type|subtype|color|measures|keyword|monstrous|reputed|saddled)$/.test(`${kind}`));

function* madeSo(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const [subjects, causes] = [entitiesOf(clause.object), entitiesOf(clause.means)];
  for (const ready of provide(stage, draft, { verb: IS, object: clause.object })) {
    const status = statusOf(clause.qualities ?? [], true);
    const marked = subjects.reduce((sofar, each) => withEntry(sofar, each, status), ready);
    const [subject] = subjects;
    const own = subject && placementOf(marked, subject);
    if (subject && causes.length > 0) yield* withCauses(stage, marked, subject, causes);
    else yield marked;
    if (!own || causes.length > 0 || !isOfCharacteristics(clause.qualities)) continue;
    // Of several, only the first would be changed.
    if (own.count === 1) for (const recalled of recalling(marked, own)) yield recalled.draft;
  }
}

IS.ways = function* (stage, draft, clause): Generator<Draft> {
  const found = [...fromThePast(madeSo)(stage, draft, clause)];
  // What is told later may be what makes it so.
  const isOpen = found.length === 0 && draft.awaitsFacts && !clause.means && mayBeSet(stage, clause);
  yield* isOpen ? confirmed(stage, draft, clause) : found;
};

/** An effect did it, of the named card if that has one for a single permanent. */
const byEffect = (text: string): Guesses =>
  function* (stage, draft, { object, means }) {
    for (const ready of provide(stage, draft, { verb: IS, object })) {
      const [subject] = entitiesOf(object);
      const own = subject && placementOf(ready, subject);
      if (!own) continue;
      const [cause] = entitiesOf(means);
      for (const [next, source] of cause ? withCause(stage, ready, cause, holdersFrom(ready, own.player)) : [])
        for (const recalled of recalling(next, source, { chose: [own.label] })) yield recalled.draft;
      yield* byEarlierEffect(stage, ready, text, own.player, labelsOf(ready, entitiesOf(object)));
    }
  };

/** Unlike one that was manifested, it can't be turned face up for its mana cost (701.40b). */
const IS_TURNED_DOWN: StateVerb = {
  name: "be turned face down",
  roles: IS.roles,
  says: "{object} is face down",
  holdsIn: (game) => permanents(game).flatMap((object) => (objectOf(game, object).faceDown ? { object } : [])),
  ways: fromThePast(byEffect("Turn target creature face down.")),
};

const IS_PHASED_OUT: StateVerb = {
  name: "be phased out",
  roles: IS.roles,
  says: "{object} is phased out",
  rule: "702.26b",
  holdsIn: (game) =>
    objectsIn(game, "battlefield").flatMap((object) => (objectOf(game, object).phasedOut ? { object } : [])),
  ways: fromThePast(byEffect("Target permanent phases out.")),
};

IS_PAIRED.ways = fromThePast(function* (stage, draft, clause) {
  const both = [...entitiesOf(clause.object), ...entitiesOf(clause.other)];
  const holder = both[0] && placementOf(draft, both[0])?.player;
  const doer: Referent | undefined =
    holder === undefined ? undefined : { kind: "players", names: [holder], join: "and" };
  for (const ready of provide(stage, draft, { ...clause, doer }))
    for (const [source, partner] of [both, both.toReversed()].map((pair) =>
      pair.map((each) => placementOf(ready, each)),
    ))
      if (source && partner)
        for (const recalled of recalling(ready, source, { chose: [partner.label] })) yield recalled.draft;
});

/** 730.2: the object is the card on top. */
const IS_MERGED: StateVerb = {
  name: "be merged",
  roles: { object: { wants: "permanent" }, other: { wants: "permanent" } },
  says: "{object} is merged",
  rule: "730.2",
  answers: onlyTold(),
  holdsIn: (game) =>
    permanents(game).flatMap((object) =>
      (objectOf(game, object).marks.components ?? []).map(({ origin }) => ({ object, other: origin })),
    ),
  *ways(stage, draft, clause): Generator<Draft> {
    const both = [...entitiesOf(clause.object), ...entitiesOf(clause.other)];
    const [holder] = both.flatMap((each) => placementOf(draft, each)?.player ?? []);
    const doer: Referent | undefined =
      holder === undefined ? undefined : { kind: "players", names: [holder], join: "and" };
    const merging = setting((_stage, ready) => {
      const [under] = labelsOf(ready, entitiesOf(clause.object));
      return entitiesOf(clause.other).reduce((sofar, each) => withEntry(sofar, each, { under }), ready);
    });
    for (const ready of provide(stage, draft, { ...clause, doer })) yield* merging(stage, ready, clause);
  },
};

/** What an event that is told of a thing in passing has left so. */
export function stateLeftBy(clause: Bound): Bound | undefined {
  const { verb, object, other, doer, word, qualities: said } = clause;
  const means = clause.means ?? (doer?.kind === "things" ? doer : undefined);
  if (
    clause.negated ||
    clause.details ||
    clause.purposes ||
    clause.repeats ||
    clause.times?.some(({ kind }) => kind !== "earlier")
  )
    return undefined;
  const states: Readonly<Record<string, Bound | undefined>> = {
    exile: means && { verb: IS_EXILED_WITH, object, other: means },
    "gain control": { verb: IS_STOLEN, doer: other, object, means },
    become: { verb: IS, object, qualities: said, means },
    "gain an ability": { verb: HAS_KEYWORD, object, word, means },
    copy: means && { verb: IS_COPY, object: means, other: object },
    create: means && { verb: IS_CREATED_BY, object, means },
    "turn face down": { verb: IS_TURNED_DOWN, object, means },
    "phase out": { verb: IS_PHASED_OUT, object, means },
    choose: word === undefined ? undefined : { verb: HAS_CHOSEN, word },
    pair: { verb: IS_PAIRED, object, other },
  };
  return states[verb.name];
}

const exiling = (object: Noun): Clause => ({ verb: IS_EXILED_WITH, object, other: SUBJECT });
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
const dueTo = t`(due to|because of|thanks to) ${noun}`;
export const merged = (object: Noun, other: Noun): Clause => ({ verb: IS_MERGED, object, other });

export const originVerbs: Text = [
  rule(
    relative,
    t`with ${noun} (imprinted|exiled) [on it|with it|under it|underneath it|beneath it|by it|to it|onto it]`,
    exiling,
  ),
  rule(relative, t`with ${noun} (under it|underneath it|beneath it)`, exiling),
  rule(relative, t`(imprinted with|imprinting|exiling) ${noun}`, exiling),
  rule(relative, t`(that|which) have (exiled|imprinted) ${noun}`, exiling),
  rule(relative, t`[that be|which be] (exiled under|imprinted on) ${bareNoun}`, (other) => ({
    verb: IS_EXILED_WITH,
    object: SUBJECT,
    other,
  })),
  rule(active, t`have ${noun} (imprinted on|exiled under|exiled with) ${bareNoun}`, (object, other) => ({
    verb: IS_EXILED_WITH,
    object,
    other,
  })),
  rule(relative, t`(that|which) be ${qualities} ${opt(dueTo)}`, (said, means) =>
    means ? { verb: IS, object: SUBJECT, qualities: said, means } : undefined,
  ),
  rule(relative, t`[that be|which be] animated (by|with) ${noun}`, (means) => ({ ...CREATURE, means })),
  rule(relative, t`(that|which) be (animated|crewed)`, () => CREATURE),
  rule(complement, t`(phased out|phased-out)`, () => PHASED_OUT),
  rule(bareNoun, t`${determiner} ${participle} ${head}`, (word, said, rest) =>
    word === "the" && !rest.card ? undefined : thing(word, rest, { relatives: [said] }),
  ),
  rule(bareNoun, t`${whose} ${participle} ${head}`, (owner, said, rest) =>
    said.verb === IS_STOLEN ? undefined : thing("the", rest, { whose: owner, relatives: [said] }),
  ),
  rule(relative, t`[that be|which be] (paired|soulbonded) with|to ${bareNoun}`, (other) => ({
    verb: IS_PAIRED,
    object: SUBJECT,
    other,
  })),
  rule(relative, t`[that be|which be] mutated|merged (on top of|over|above|atop) ${bareNoun}`, (other) =>
    merged(SUBJECT, other),
  ),
  rule(relative, t`[that be|which be] mutated|merged (under|beneath|underneath|below) ${bareNoun}`, (top) =>
    merged(top, SUBJECT),
  ),
  rule(relative, t`with ${bareNoun} mutated|merged (under|beneath|underneath|below) [it]`, (other) =>
    merged(SUBJECT, other),
  ),
  rule(relative, t`with ${bareNoun} mutated|merged (on top|on top of it|over it|above it)`, (top) =>
    merged(top, SUBJECT),
  ),
  rule(relative, t`(that|which) (have been|was) (animated|crewed) [this turn|earlier this turn]`, () => CREATURE),
  rule(
    relative,
    t`[that|which] (they|i) [have] (stole|stolen|took|gained control of|took control of) ${opt(t`from ${someone}`)} ${opt(t`with|using|via ${bareNoun}`)}`,
    (doer, means) => ({ verb: IS_STOLEN, object: SUBJECT, doer: doer ?? undefined, means: means ?? undefined }),
  ),
  rule(active, t`control ${bareNoun} (due to|because of|thanks to|with|via|through) ${bareNoun}`, (object, means) =>
    object.kind === "thing" && object.whose && means.kind === "thing" && means.card
      ? {
          verb: CONTROL,
          doer: SUBJECT,
          object: { ...object, relatives: [{ verb: IS_STOLEN, object: SUBJECT, means }] },
        }
      : undefined,
  ),
  rule(bareNoun, t`a level ${number} ${head}`, (amount, rest) => thing("a", rest, { relatives: [atLevel(amount)] })),
  rule(relative, t`[that be|which be] at level ${number}`, atLevel),
];
