/** What is so of the game at a moment: who has what and where, and what it is. */
import { countersOn, objectOf, objectsIn, permanents, playerOf } from "../../engine/state/read.ts";
import { abilitiesOf } from "../../engine/view/abilities.ts";
import { controllerOf } from "../../engine/view/view.ts";
import { holderOf } from "../../game/describe.ts";
import { ZONES } from "../../ir/terms.ts";
import { keywordName } from "../../oracle/categories.ts";
import { oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { digits, number } from "../../oracle/terminals.ts";
import { active, complement, noun, qualities, relative, zone } from "../grammar/categories.ts";
import { transitive } from "../grammar/frames.ts";
import { actorOf, type Clause, entitiesOf, playersOf, type Referent, SUBJECT } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, expecting, placementOf, WHOLE_GAME, withEntry, withSetUp } from "../stage/draft.ts";
import { namesFor } from "../stage/naming.ts";
import { place, provide, type Whereabouts } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { asItStands } from "../stage/tell.ts";
import type { StateVerb } from "../verb.ts";
import { everyObject, IS } from "./core.ts";
import { counters } from "./life.ts";

type Bound = Clause<Referent>;

/** What is first spoken of in a state was so from the start, even if the story has begun. */
function* fromTheStart(
  stage: Stage,
  draft: Draft,
  clause: Bound,
  places: (whose: string | undefined) => Whereabouts[],
): Generator<Draft> {
  const fresh = entitiesOf(clause.object).filter(
    (entity) => !placementOf(draft, entity) && !entity.isGiven && entity.count !== 0,
  );
  function* placing(sofar: Draft, [entity, ...rest]: typeof fresh): Generator<Draft> {
    if (!entity) return yield sofar;
    if (placementOf(sofar, entity)) return yield* placing(sofar, rest);
    for (const where of places(entity.whose))
      for (const next of place(stage, sofar, entity, where)) yield* placing(next, rest);
  }
  for (const ready of placing(draft, clause.negated ? [] : fresh))
    yield* fresh.length > 0 ? stage.check(expecting(ready, [clause], WHOLE_GAME)) : asItStands(stage, ready, clause);
}

/** Edits the set-up if the story has not begun. After that a state can only be checked. */
function setting(
  edit: (stage: Stage, draft: Draft, clause: Bound) => Draft | undefined,
): NonNullable<StateVerb["ways"]> {
  return function* (stage, draft, clause): Generator<Draft> {
    for (const ready of provide(stage, draft, clause)) {
      if (ready.steps.length > 0) yield* asItStands(stage, ready, clause);
      const edited = clause.negated ? ready : edit(stage, ready, clause);
      if (edited) yield* stage.check(expecting(edited, [clause], WHOLE_GAME));
    }
  };
}

export const CONTROL: StateVerb = {
  name: "control",
  roles: { doer: { wants: "player" }, object: { wants: "permanent", introduces: true } },
  says: "{player} controls {object}",
  rule: "110.2",
  holdsIn: (game) =>
    [...permanents(game), ...objectsIn(game, "stack")].map((object) => ({
      object,
      player: controllerOf(game, object),
    })),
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
  ways(stage, draft, clause): Iterable<Draft> {
    const name = ZONES.find((each) => each === clause.word) ?? "battlefield";
    const player = actorOf(clause) ?? draft.players[0] ?? "";
    const isCounted = entitiesOf(clause.object).every(({ card }) => !card) && (name === "hand" || name === "library");
    const counted = isCounted ? withSetUp(draft, player, { [name]: [] }) : draft;
    return fromTheStart(stage, counted, clause, (whose) => [{ zone: name, player: whose ?? player }]);
  },
};

const LIFE: StateVerb = {
  name: "have life",
  roles: { doer: { wants: "player" } },
  says: "{player} has {amount} life",
  isSettledByCombat: true,
  holdsIn: (game) => game.state.players.map(({ id }) => ({ player: id, amount: playerOf(game, id).life })),
  ways: setting((_stage, draft, { doer, amount }) =>
    playersOf(doer).reduce((sofar, name) => withSetUp(sofar, name, { life: Number(amount) }), draft),
  ),
};

const COUNTERS: StateVerb = {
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
        .flatMap(({ text }) => text.match(/\S+(?= counters?\b)/g) ?? []),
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

const ATTACHED: StateVerb = {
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
      return entitiesOf(object).reduce((sofar, entity) => withEntry(sofar, entity, { attachedTo }), ready);
    });
    for (const name of holders) {
      const doer: Referent | undefined =
        name === undefined ? undefined : { kind: "players", names: [name], join: "and" };
      for (const ready of provide(stage, draft, { ...clause, doer })) yield* attach(stage, ready, clause);
    }
  },
};

const HAS_KEYWORD: StateVerb = {
  name: "have ability",
  roles: { object: { wants: "permanent" } },
  says: "{object} has {word}",
  holdsIn: (game) =>
    everyObject(game).flatMap((object) =>
      abilitiesOf(game, object).keywords.map((keyword) => ({ object, words: [keyword] })),
    ),
};

const total = oneOf<Clause["amount"]>(
  number,
  phrase(t`- ${digits}`, (size) => -size),
  words({ "how much": "asked" }),
);
const attachedWord = "enchant|equip";

export const stateVerbs: Text = [
  transitive(CONTROL, "control"),
  rule(active, t`have ${noun} [out|in play|on board|on my board]`, (object) => ({
    verb: CONTROL,
    doer: SUBJECT,
    object,
  })),
  rule(active, t`have|own ${noun} in|on ${zone}`, (object, where) => ({
    verb: IS_IN,
    doer: SUBJECT,
    object,
    word: where.zone,
  })),
  rule(active, t`have ${noun} in hand`, (object) => ({ verb: IS_IN, doer: SUBJECT, object, word: "hand" })),
  rule(complement, t`in|on ${zone}`, (where) => ({
    verb: IS_IN,
    doer: where.whose,
    object: SUBJECT,
    word: where.zone,
  })),
  rule(complement, t`(where|in what zone|in which zone)`, () => ({ verb: IS_IN, object: SUBJECT, wordIsAsked: true })),
  rule(active, t`have ${total} life`, (amount) => ({ verb: LIFE, doer: SUBJECT, amount })),
  rule(complement, t`at ${total} [life]`, (amount) => ({ verb: LIFE, doer: SUBJECT, amount })),
  rule(active, t`have ${counters} [on it|on them]`, (said) => ({ verb: COUNTERS, object: SUBJECT, ...said })),
  rule(relative, t`with ${counters} [on it|on them]`, (said) => ({ verb: COUNTERS, object: SUBJECT, ...said })),
  rule(complement, t([`${attachedWord} with|by`, ""], noun), (object) => ({ verb: ATTACHED, object, other: SUBJECT })),
  rule(relative, t([`${attachedWord} with|by`, ""], noun), (object) => ({ verb: ATTACHED, object, other: SUBJECT })),
  rule(relative, t`(enchanting|attached to) ${noun}`, (other) => ({ verb: ATTACHED, object: SUBJECT, other })),
  rule(complement, t`attached to ${noun}`, (other) => ({ verb: ATTACHED, object: SUBJECT, other })),
  rule(active, t`have|gain|get ${keywordName}`, (word) => ({ verb: HAS_KEYWORD, object: SUBJECT, word })),
  rule(complement, t`${qualities}`, (said) => ({ verb: IS, object: SUBJECT, qualities: said })),
];
