/** The ability that a pronoun or an ordinal stands for, where the story has shown which card has it. */

import { type Clause, type Entity, entitiesOf, type Noun, type Referent, things } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import type { Discourse } from "./discourse.ts";

const countOf = (entity: Entity, kind: string): number =>
  faceOf(entity)?.abilities.filter((each) => each.kind === kind).length ?? 0;

export function abilityMeant({ verb, isAgain }: Clause, noun: Noun, discourse: Discourse): Referent | undefined {
  if (noun.kind === "pronoun" && verb.name === "activate") {
    const { withAbilities: of, stacked } = discourse;
    // "Does it have the abilities of X? Can they activate them?"
    if (noun.word === "they" && of) return { kind: "ability", of, which: { isGranted: true } };
    const last = stacked.at(-1);
    return noun.word === "it" && isAgain && last?.kind === "ability" && last.of ? last : undefined;
  }
  if (noun.kind !== "ability") return undefined;
  // "Its ability", of a land with an Aura on it, is the Aura's if the land has none but its mana abilities.
  const host =
    noun.of?.kind === "pronoun" && verb.name === "activate" && Object.keys(noun.which).length === 0
      ? discourse.bearerOf({})
      : undefined;
  const [attached, second] =
    host && countOf(host, "activated") === 0
      ? host.relatives
          .filter((each) => each.verb.name === "be attached")
          .flatMap(({ object }) => entitiesOf(object))
          .filter((each) => each !== host && countOf(each, "activated") > 0)
      : [];
  if (attached && !second) return { kind: "ability", of: things(attached), which: {} };
  // "Counters the first triggered ability" is said of the one card that has several.
  const [bearer, other] = discourse.mentioned.filter((entity) => countOf(entity, "triggered") > 1);
  const isCounted = !noun.of && noun.which.place !== undefined && verb.name === "counter";
  return isCounted && bearer && !other ? { kind: "ability", of: things(bearer), which: noun.which } : undefined;
}
