/** What is so of the game at a moment: who has what and where, and what it is. */
import { countersOn, objectOf, objectsIn, permanents, playerOf } from "../../engine/state/read.ts";
import { controllerOf } from "../../engine/view/view.ts";
import { holderOf } from "../../game/describe.ts";
import { ZONES } from "../../ir/terms.ts";
import { many, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { digits, number } from "../../oracle/terminals.ts";
import {
  active,
  bareNoun,
  clause,
  complement,
  noun,
  qualities,
  question,
  relative,
  someone,
  statements,
  time,
  whose,
  zone,
} from "../grammar/categories.ts";
import { transitive } from "../grammar/frames.ts";
import {
  actorOf,
  type Clause,
  type Entity,
  entitiesOf,
  type Noun,
  playersOf,
  type Referent,
  SUBJECT,
} from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, placementOf, replacing, withEntry, withSetUp } from "../stage/draft.ts";
import { confirmed, mayBeSet, setting } from "../stage/facts.ts";
import { namesFor } from "../stage/naming.ts";
import { isAnyCard, place, placed, provide, type Whereabouts } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { asItStands } from "../stage/tell.ts";
import type { StateVerb } from "../verb.ts";
import { everyObject, IS, onlyTold } from "./core.ts";
import { counters } from "./life.ts";

type Bound = Clause<Referent>;

/** What is first spoken of in a state was so from the start, even if the story has begun. */
export function* fromTheStart(
  stage: Stage,
  draft: Draft,
  clause: Bound,
  places: (whose: string | undefined) => Whereabouts[],
): Generator<Draft> {
  const isFresh = (entity: Entity): boolean =>
    placementOf(draft, entity)
      ? placementOf(draft, entity)?.entry.gone === true
      : !entity.isGiven && entity.count !== 0;
  const fresh = clause.negated ? [] : entitiesOf(clause.object).filter(isFresh);
  function* placing(sofar: Draft, [entity, ...rest]: typeof fresh): Generator<Draft> {
    if (!entity) return yield { ...sofar, awaitsFacts: draft.awaitsFacts };
    const known = placementOf(sofar, entity);
    if (known && !known.entry.gone) return yield* placing(sofar, rest);
    for (const where of places(entity.whose)) {
      // What was copied turns out to be there still.
      const kept = replacing(sofar, entity, ({ entry: { gone: _gone, ...entry } }) => ({ ...where, entry }));
      for (const next of known ? [kept] : place(stage, sofar, entity, where)) yield* placing(next, rest);
    }
  }
  const isOrderTold = draft.isOrderTold || clause.timing === "order";
  for (const ready of placing({ ...draft, isOrderTold, awaitsFacts: true }, fresh))
    yield* fresh.length > 0 || ready.steps.length === 0
      ? confirmed(stage, ready, clause)
      : asItStands(stage, ready, clause);
}

export const CONTROL: StateVerb = {
  name: "control",
  roles: { doer: { wants: "player" }, object: { wants: "permanent", introduces: true } },
  says: "{player} controls {object}",
  rule: "110.2",
  holdsIn: (game) =>
    [...objectsIn(game, "battlefield"), ...objectsIn(game, "stack")].map((object) => ({
      object,
      player: controllerOf(game, object),
    })),
  // 702.26b: one that is phased out is left out, unless it is the very one that is spoken of.
  fits: ({ object = 0, position: { game, draft } }, clause) =>
    !objectOf(game, object).phasedOut || entitiesOf(clause.object).some((entity) => placementOf(draft, entity)),
  ways: (stage, draft, clause) =>
    fromTheStart(stage, draft, clause, (whose) => {
      const player = actorOf(clause) ?? whose ?? draft.players[0] ?? "";
      // What an Aura has stolen is listed under its owner.
      return [...new Set([whose ?? player, player])].map((each) => ({ zone: "battlefield", player: each }));
    }),
};

/** The clause's word is the zone, and its `doer` the player whose it is. */
export const IS_IN: StateVerb = {
  name: "be in",
  roles: { object: { wants: "object", introduces: true } },
  says: "{object} is {word:in}",
  isSettledByCombat: true,
  holdsIn: (game) =>
    everyObject(game).map((object) => ({
      object,
      player: holderOf(game, object),
      words: [objectOf(game, object).zone],
    })),
  // It would be so of any greater number too.
  answers: onlyTold(({ object }) => entitiesOf(object).some((entity) => isAnyCard(entity) && (entity.count ?? 0) > 1)),
  ways(stage, draft, clause): Iterable<Draft> {
    const name = ZONES.find((each) => each === clause.word) ?? "battlefield";
    const player = actorOf(clause) ?? draft.players[0] ?? "";
    const isCounted = entitiesOf(clause.object).every(({ card }) => !card) && (name === "hand" || name === "library");
    const counted = isCounted ? withSetUp(draft, player, { [name]: [] }) : draft;
    // "No cards in hand" leaves aside those that the story goes on to cast.
    const isNone = entitiesOf(clause.object).every(({ count }) => count === 0) && !clause.negated;
    const isEmpty =
      draft.steps.length === 0 && !draft.placed.some((each) => each.zone === name && each.player === player);
    if (name === "hand" && isCounted && isNone && isEmpty) return confirmed(stage, counted);
    const [cards, others] = entitiesOf(clause.object);
    const isNumber =
      name === "hand" && cards && !others && isAnyCard(cards) && cards.relatives.length === 0 && (cards.count ?? 0) > 0;
    if (isNumber && mayBeSet(stage, clause) && !placementOf(draft, cards) && draft.steps.length === 0)
      return confirmed(stage, placed(stage, counted, cards, { zone: name, player }));
    return fromTheStart(stage, counted, clause, (whose) => [{ zone: name, player: whose ?? player }]);
  },
};

/** "Has a Forest on the battlefield and Shock in their hand": each is where it is said to be. */
const HOLD: StateVerb = { ...CONTROL, name: "have", holdsIn: IS_IN.holdsIn, answers: onlyTold() };
const isElsewhere = (said: Noun): boolean =>
  said.kind === "list"
    ? said.of.some(isElsewhere)
    : said.kind === "thing" && said.relatives.some(({ verb, word }) => verb === IS_IN && word !== "battlefield");

export const LIFE: StateVerb = {
  name: "have life",
  roles: { doer: { wants: "player" } },
  says: "{player} has {amount} life",
  isSettledByCombat: true,
  holdsIn: (game) => game.state.players.map(({ id }) => ({ player: id, amount: playerOf(game, id).life })),
  answers: onlyTold(({ doer, amount }) => typeof amount === "string" && playersOf(doer).length > 1),
  ways: setting((_stage, draft, { doer, amount }) =>
    playersOf(doer).reduce((sofar, name) => withSetUp(sofar, name, { life: Number(amount) }), draft),
  ),
};

export const COUNTERS: StateVerb = {
  name: "have counters",
  roles: { object: { zones: ["battlefield"] } },
  says: "{object} has {amount:counter}",
  rule: "122.1",
  isSettledByCombat: true,
  holdsIn: (game) =>
    [...game.state.players.map(({ id }) => id), ...everyObject(game)].flatMap((object) =>
      Object.entries(countersOn(game, object))
        .filter(([, amount]) => amount > 0)
        .map(([kind, amount]) => ({ object, amount, words: [kind] })),
    ),
  ways: setting((_stage, draft, { object, word, amount = 1 }) => {
    const entities = entitiesOf(object);
    // "With two counters" means the one kind that the card speaks of.
    const spoken = new Set(
      entities
        .flatMap((entity) => faceOf(entity)?.abilities ?? [])
        .flatMap(({ text }) => text.match(/\S+(?= counters?\b)/g) ?? [])
        .filter((kind) => !/^(a|no|the|those|more|of)$/i.test(kind)),
    );
    const kind = word ?? (spoken.size === 1 ? [...spoken][0] : undefined);
    if (typeof amount !== "number" || (kind === undefined && amount > 0)) return undefined;
    const given = (old: unknown): Record<string, number> => ({
      ...(typeof old === "object" ? old : {}),
      ...(kind === undefined ? {} : { [kind]: amount }),
    });
    const onPlayers = playersOf(object).reduce(
      (sofar, name) => withSetUp(sofar, name, { counters: given(sofar.setUps[name]?.counters) }),
      draft,
    );
    return entities.reduce(
      (sofar, entity) => withEntry(sofar, entity, { counters: given(placementOf(sofar, entity)?.entry.counters) }),
      onPlayers,
    );
  }),
};

export const ATTACHED: StateVerb = {
  name: "be attached",
  roles: {
    object: { wants: "permanent", zones: ["battlefield"], introduces: true },
    other: { zones: ["battlefield"] },
  },
  says: "{object} is attached to {other}",
  holdsIn: (game) =>
    permanents(game).flatMap((object) => {
      const other = objectOf(game, object).attachedTo;
      return other === null ? [] : { object, other };
    }),
  *ways(stage, draft, clause): Generator<Draft> {
    // An Aura is its host's controller's, unless it is said to be another's.
    const [host] = entitiesOf(clause.other);
    const holder = host && placementOf(draft, host)?.player;
    const holders = holder === undefined ? [undefined] : [holder, ...draft.players.filter((name) => name !== holder)];
    const attach = setting((_stage, ready, { object, other }) => {
      const [attachedTo] = namesFor(stage, ready, other) ?? [];
      // 702.103b: a creature card enchants something only if it was bestowed.
      const isBestowed = (entity: Entity): boolean =>
        faceOf(entity)?.abilities.some((each) => each.kind === "keyword" && each.keyword === "bestow") ?? false;
      return entitiesOf(object).reduce(
        (sofar, entity) => withEntry(sofar, entity, { attachedTo, ...(isBestowed(entity) ? { bestowed: true } : {}) }),
        ready,
      );
    });
    for (const name of holders) {
      const doer: Referent | undefined =
        name === undefined ? undefined : { kind: "players", names: [name], join: "and" };
      for (const ready of provide(stage, draft, { ...clause, doer })) yield* attach(stage, ready, clause);
    }
  },
};

const total = oneOf<Clause["amount"]>(
  number,
  phrase(t`- ${digits}`, (size) => -size),
  words({ "how much": "asked" }),
);
const countedAlone = words({ loyalty: "loyalty", defense: "defense", poison: "poison", energy: "energy" });
const held = phrase(
  t`${oneOf(
    counters,
    phrase(t`${oneOf<Clause["amount"]>(number, words({ "how much": "asked" }))} ${countedAlone}`, (amount, word) => ({
      amount,
      word,
    })),
  )} [left|remaining] [on it|on them|on each|each] [left|remaining]`,
  (said): Clause => ({ verb: COUNTERS, object: SUBJECT, ...said }),
);

/** 702.62b */
function suspended(card: Noun, { amount, word = "time" }: Pick<Clause, "amount" | "word">): Clause | undefined {
  if (card.kind !== "thing" || (word !== "time" && word !== "suspend")) return undefined;
  const object = { ...card, relatives: [{ verb: COUNTERS, object: SUBJECT, amount, word: "time" }] };
  return { verb: IS_IN, doer: SUBJECT, object, word: "exile", qualities: [{ kind: "keyword", keyword: "suspend" }] };
}

export const pile = words({ hand: "hand", "library|deck": "library", graveyard: "graveyard" });
const NO_CARDS: Noun = { kind: "thing", determiner: "no", qualities: [{ kind: "card" }], relatives: [] };
const attachedWord = "enchant|equip";

export const isUnnamedCards = (said: Noun): boolean =>
  said.kind === "thing" && !said.card && said.qualities.length === 1 && said.qualities[0]?.kind === "card";

/** In "has Laboratory Maniac and no cards in their library", only the cards are there. */
function havingIn(object: Noun, word: string): Clause | undefined {
  const last = object.kind === "list" ? object.of.at(-1) : undefined;
  const isSplit = last?.kind === "thing" && isUnnamedCards(last) && last.determiner !== "another";
  return isSplit ? undefined : { verb: IS_IN, doer: SUBJECT, object, word };
}

export const stateVerbs: Text = [
  transitive(CONTROL, "control"),
  rule(active, t`have ${noun} [out|in play|on board|on my board]`, (object) =>
    object.kind === "ability" && object.which.sort === undefined
      ? undefined
      : { verb: isElsewhere(object) ? HOLD : CONTROL, doer: SUBJECT, object },
  ),
  rule(active, t`have|own ${noun} [left] in|on ${zone}`, (object, where) => havingIn(object, where.zone)),
  rule(active, t`have ${noun} [left] in hand`, (object) => havingIn(object, "hand")),
  rule(complement, t`in|on ${zone}`, (where) => ({
    verb: IS_IN,
    doer: where.whose,
    object: SUBJECT,
    word: where.zone,
  })),
  rule(complement, t`(where|in what zone|in which zone)`, () => ({ verb: IS_IN, object: SUBJECT, wordIsAsked: true })),
  rule(active, t`have ${total} life`, (amount) => ({ verb: LIFE, doer: SUBJECT, amount })),
  rule(complement, t`at ${total} [life]`, (amount) => ({ verb: LIFE, doer: SUBJECT, amount })),
  rule(active, t`have ${held}`, (said) => said),
  rule(relative, t`with ${held}`, (said) => said),
  rule(relative, t`and ${held}`, (said) => said),
  rule(complement, t`at ${number} ${countedAlone}`, (amount, word) => ({
    verb: COUNTERS,
    object: SUBJECT,
    amount,
    word,
  })),
  rule(relative, t`at ${number} ${countedAlone}`, (amount, word) => ({
    verb: COUNTERS,
    object: SUBJECT,
    amount,
    word,
  })),
  rule(clause, t`there be ${counters} on ${noun}`, (said, object) => ({ verb: COUNTERS, object, ...said })),
  rule(question, t`${counters} (be|will be|be there|remain) on ${noun} ${many(time)}`, (said, object, times) =>
    said.amount === "asked" ? { kind: "whether", clause: { verb: COUNTERS, object, ...said, times } } : undefined,
  ),
  rule(active, t`have ${bareNoun} (suspended|on suspend) with ${counters} [on it] [left|remaining]`, suspended),
  rule(active, t`have a suspended ${bareNoun} with ${counters} [on it] [left|remaining]`, suspended),
  rule(clause, t`${whose} life total be ${total}`, (subject, amount) => ({
    verb: LIFE,
    subject,
    doer: SUBJECT,
    amount,
  })),
  rule(relative, t`(bestowed on|bestowed onto|bestowed upon|equipped to) ${bareNoun}`, (other) => ({
    verb: ATTACHED,
    object: SUBJECT,
    other,
  })),
  rule(
    relative,
    t`with ${noun} (attached|attached to it|equipped|equipped to it|on it|bestowed on it|enchanting it)`,
    (object) => ({ verb: ATTACHED, object, other: SUBJECT }),
  ),
  rule(complement, t`(equipped to|enchanting) ${noun}`, (other) => ({ verb: ATTACHED, object: SUBJECT, other })),
  rule(complement, t`attached`, () => ({ verb: ATTACHED, object: SUBJECT })),
  rule(complement, t([`${attachedWord} with|by`, ""], noun), (object) => ({ verb: ATTACHED, object, other: SUBJECT })),
  rule(relative, t([`${attachedWord} with|by`, ""], noun), (object) => ({ verb: ATTACHED, object, other: SUBJECT })),
  rule(relative, t`(enchanting|attached to) ${noun}`, (other) => ({ verb: ATTACHED, object: SUBJECT, other })),
  rule(complement, t`attached to ${noun}`, (other) => ({ verb: ATTACHED, object: SUBJECT, other })),
  rule(complement, t`${qualities}`, (said) => ({ verb: IS, object: SUBJECT, qualities: said })),
  rule(relative, t([`and [that|which] [be] ${attachedWord} with|by`, ""], noun), (object) => ({
    verb: ATTACHED,
    object,
    other: SUBJECT,
  })),
  rule(active, t`have a empty ${pile}`, (word) => ({ verb: IS_IN, doer: SUBJECT, object: NO_CARDS, word })),
  rule(time, t`with a empty ${pile}`, (word) => ({
    kind: "as",
    clause: { verb: IS_IN, doer: SUBJECT, object: NO_CARDS, word },
  })),
  rule(clause, t`${whose} ${pile} be empty`, (subject, word) => ({
    verb: IS_IN,
    subject,
    doer: SUBJECT,
    object: NO_CARDS,
    word,
  })),
  rule(clause, t`${whose} ${pile} (contain|consist of|have|hold) ${noun} [in it]`, (subject, word, object) => ({
    verb: IS_IN,
    subject,
    doer: SUBJECT,
    object,
    word,
  })),
  rule(
    statements,
    t`${someone} (have|be at) ${number} life and ${someone} (have|be at) ${number}`,
    (first, life, second, other) => [
      { verb: LIFE, subject: first, doer: SUBJECT, amount: life },
      { verb: LIFE, subject: second, doer: SUBJECT, amount: other },
    ],
  ),
];
