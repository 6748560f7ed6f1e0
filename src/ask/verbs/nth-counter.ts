/** A counter that is told by its place: "removes the last time counter", "gets its third lore counter". */
import type { Game } from "../../engine/game.ts";
import type { Id } from "../../engine/state/ids.ts";
import { countersOn } from "../../engine/state/read.ts";
import { counterKind } from "../../oracle/categories.ts";
import { opt, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, clause } from "../grammar/categories.ts";
import { nth } from "../grammar/nouns.ts";
import { type Clause, entitiesOf, type Noun, type Referent, SUBJECT } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, placementOf, withEntry } from "../stage/draft.ts";
import { provide } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { byItself, byItsMeans, byWaiting } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { PUT_COUNTERS, REMOVE_COUNTERS } from "./life.ts";

type Bound = Clause<Referent>;

const IT: Noun = { kind: "pronoun", word: "it" };
const countOn = (game: Game, id: Id, kind = ""): number => countersOn(game, id)[kind] ?? 0;

/** A card of which no counters were told starts with one step to go. One with suspend waits in exile (702.62b). */
function* oneShort(stage: Stage, draft: Draft, said: Bound, before: number): Generator<Draft> {
  const [entity] = entitiesOf(said.object);
  if (!entity) return;
  const isSuspended = faceOf(entity)?.abilities.some((each) => each.kind === "keyword" && each.keyword === "suspend");
  const kind = said.word ?? (isSuspended ? "time" : undefined);
  const from = isSuspended && kind === "time" ? "exile" : undefined;
  for (const ready of provide(stage, draft, { ...said, from })) {
    const { entry, zone } = placementOf(ready, entity) ?? {};
    const isOpen = kind !== undefined && entry?.counters === undefined && zone === (from ?? "battlefield");
    const set = isOpen && stage.maySupplyCause ? withEntry(ready, entity, { counters: { [kind]: before } }) : ready;
    yield* byItself(stage, set, said);
    yield* byItsMeans(stage, set, said);
    if (!said.means) yield* byWaiting(stage, set, said);
  }
}

const REMOVE_LAST: EventVerb = {
  ...REMOVE_COUNTERS,
  roles: { object: { wants: "object", zones: ["battlefield"] } },
  says: "{object} loses its last {word} counter",
  fits: ({ object, words = [], position }) => object !== undefined && countOn(position.game, object, words[0]) === 0,
  ways: (stage, draft, said) => oneShort(stage, draft, said, 1),
};

const puttingNth = (place: number): EventVerb => ({
  ...PUT_COUNTERS,
  fits: ({ object, words = [], amount = 1, position }) => {
    const now = object === undefined ? 0 : countOn(position.game, object, words[0]);
    return now - amount < place && place <= now;
  },
  ways: (stage, draft, said) => oneShort(stage, draft, said, place - 1),
});

const last = phrase(t`last|final ${opt(counterKind)} counter`, (word) => ({
  verb: REMOVE_LAST,
  word: word ?? undefined,
}));
const numbered = phrase(t`${nth} ${counterKind} counter`, (place, word) => ({ verb: puttingNth(place), word }));

export const nthCounterVerbs: Text = [
  rule(active, t`remove|take the ${last} (from|off|off of|on) ${bareNoun}`, (said, object) => ({
    ...said,
    doer: SUBJECT,
    object,
  })),
  rule(active, t`remove the|its ${last}`, (said) => ({ ...said, object: IT })),
  rule(active, t`lose its|the ${last}`, (said) => ({ ...said, object: SUBJECT })),
  rule(active, t`have its|the ${last} removed`, (said) => ({ ...said, object: SUBJECT })),
  rule(clause, t`the ${last} (be|have been|get) removed from ${bareNoun}`, (said, object) => ({ ...said, object })),
  rule(clause, t`the|its ${last} (be|have been|get) removed`, (said) => ({ ...said, object: IT })),
  rule(clause, t`the ${last} on|of ${bareNoun} (be|get) removed`, (said, object) => ({ ...said, object })),
  rule(clause, t`${bareNoun}'s ${last} (be|get) removed`, (object, said) => ({ ...said, object })),
  rule(active, t`put|place|add the|a ${numbered} on|onto|to ${bareNoun}`, (said, object) => ({
    ...said,
    doer: SUBJECT,
    object,
  })),
  rule(active, t`get|gain|receive its|a|the ${numbered}`, (said) => ({ ...said, object: SUBJECT })),
  rule(clause, t`the|a ${numbered} (be|get) put|placed|added on|onto|to ${bareNoun}`, (said, object) => ({
    ...said,
    object,
  })),
];
