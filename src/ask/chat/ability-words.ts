/** "Unholy Heat with delirium": the condition that a card's ability word stands for (207.2c) is met. */

import { holds } from "../../engine/characteristics/evaluate/amount.ts";
import { contextFor } from "../../engine/context.ts";
import { isObject } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { ABILITY_WORDS } from "../../ir/ability-words.ts";
import type { Condition } from "../../ir/condition.ts";
import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { canonical } from "../../oracle/tree.ts";
import { active, clause, time } from "../grammar/categories.ts";
import type { Clause, NamedCard, Sentence } from "../meaning.ts";
import { playersOf, SUBJECT, things } from "../meaning.ts";
import { plainCreature } from "../pairs/deeds.ts";
import { onlyEntity } from "../pairs/holders.ts";
import { abilitiesIn, hasKind, isOwnArrival, triggersOf } from "../pairs/traits.ts";
import { denoted } from "../play/denote.ts";
import { nodesIn } from "../stage/card-facts.ts";
import { meeting } from "../stage/conditions.ts";
import type { Draft } from "../stage/draft.ts";
import { newEpisode, placementOf, withSteps } from "../stage/draft.ts";
import { placed } from "../stage/provide.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import type { StateVerb } from "../verb.ts";
import { onlyTold } from "../verbs/core.ts";
import { cardIn, conditionsOf, everyNounIn, I, withClauses } from "./retell/nouns-in.ts";

const abilityWord = words(Object.fromEntries(ABILITY_WORDS.map((word) => [word.toLowerCase(), word.toLowerCase()])));

/** The one condition in the card's text, if the card has that word. */
function conditionOf(card: NamedCard | undefined, word: string): Condition | undefined {
  const isTest = (node: object): node is { condition?: Condition; interveningIf?: Condition } =>
    ("condition" in node && node.condition !== undefined) ||
    ("interveningIf" in node && node.interveningIf !== undefined);
  const all = nodesIn(abilitiesIn(card), isTest)
    .flatMap(({ condition, interveningIf }) => condition ?? interveningIf ?? [])
    .filter((each) => !hasKind(each, "target", "recall"));
  const [only, second] = new Map(all.map((each) => [canonical(each), each])).values();
  return !second && card?.printed.oracle_text?.toLowerCase().includes(`${word} —`) ? only : undefined;
}

/** What makes these true has happened, where for the others something is there. */
const BY_EVENT: Readonly<Record<string, string>> = {
  morbid: "Destroy target permanent.",
  revolt: "Return target permanent to its owner's hand.",
};

export const IS_MET: StateVerb = {
  name: "have its condition met",
  roles: { object: { wants: "object" } },
  says: "the condition of {object} is met",
  holdsIn: () => [],
  answers: onlyTold(),
  *ways(stage, draft, { object, doer, word = "" }): Generator<Draft> {
    const entity = onlyEntity(object);
    const condition = conditionOf(entity.card, word);
    const holder = playersOf(doer)[0] ?? ME;
    const zone =
      entity.card && isPermanentCard(entity.card) && !triggersOf(entity.card).some(({ event }) => isOwnArrival(event))
        ? "battlefield"
        : "hand";
    const ready = placementOf(draft, entity) ? draft : placed(stage, draft, entity, { zone, player: holder });
    const source = placementOf(ready, entity);
    if (!condition || !source) return;
    const effect = BY_EVENT[word];
    const [stocked, victim] = plainCreature(stage, ready, holder);
    const met = effect
      ? withSteps(stocked, { effect, targets: [`${placementOf(stocked, victim)?.label}`], by: holder })
      : meeting(ready, { stage, source }, condition);
    const trace = stage.trace(met);
    const [id] = trace?.isWhole ? denoted({ game: trace.final, names: trace.names, draft: met }, things(entity)) : [];
    if (
      trace &&
      id !== undefined &&
      isObject(id) &&
      holds(contextFor(trace.final, id, objectOf(trace.final, id).owner, null), condition)
    )
      yield newEpisode(met);
  },
};

/** Which card has the word is known only once the whole question is. */
export function withConditionsMet(sentences: readonly Sentence[]): readonly Sentence[] {
  const nouns = sentences.flatMap(everyNounIn);
  const told: Clause[] = [];
  const isOpen = (said: Clause): boolean => said.verb === IS_MET && !said.object;
  const note = (said: Clause): void => {
    const object = nouns.find((noun) => conditionOf(cardIn(noun), said.word ?? ""));
    told.push({ ...said, object, subject: said.subject ?? I, doer: SUBJECT });
  };
  const rest = sentences.map((sentence) => {
    const whole = withClauses(sentence, (said) => {
      conditionsOf(said).filter(isOpen).forEach(note);
      return { ...said, times: said.times?.filter((time) => !("clause" in time && isOpen(time.clause))) };
    });
    whole.statements.filter(isOpen).forEach(note);
    return { ...whole, statements: whole.statements.filter((said) => !isOpen(said)) };
  });
  return told.length === 0
    ? sentences
    : rest.map((each, at) => (at === 0 ? { ...each, statements: [...told, ...each.statements] } : each));
}

const met = (word: string): Clause => ({ verb: IS_MET, word });

export const abilityWords: Text = [
  specific(
    rule(time, t`with ${abilityWord} [on|active|online|turned on]`, (word) => ({ kind: "as", clause: met(word) })),
  ),
  specific(rule(active, t`have ${abilityWord} [on|active|online|turned on]`, met)),
  specific(rule(clause, t`${abilityWord} be (on|active|online|turned on)`, (word) => ({ ...met(word), subject: I }))),
];
