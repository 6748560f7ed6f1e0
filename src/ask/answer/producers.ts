/** The spells and abilities that could bring about what is asked. */

import type { Ability } from "../../ir/ability.ts";
import { type Clause, type Entity, entitiesOf, type NamedCard, type Referent } from "../meaning.ts";
import { abilitiesIn, hasKind } from "../pairs/traits.ts";
import type { Trace } from "../play/trace.ts";
import type { Verb } from "../verb.ts";

/** The kind of instruction by which a verb comes about, where it has another name. */
const KINDS_BY_VERB: Readonly<Record<string, string>> = {
  "gain life": "gainLife",
  "lose life": "loseLife",
  "deal damage": "dealDamage",
  "put counters": "putCounters",
  exile: "move",
  return: "move",
  bounce: "move",
  get: "draw",
  find: "search",
  "add mana": "addMana",
  win: "winGame",
  "take a turn": "extraTurn",
};

/** Whether these instructions say to do that. */
export const instructs = (tree: unknown, { name }: Verb): boolean => hasKind(tree, KINDS_BY_VERB[name] ?? name);

export function couldBringAbout(ability: Ability, verb: Verb): boolean {
  return verb.name === "trigger" ? ability.kind === "triggered" : "body" in ability && instructs(ability.body, verb);
}

export interface Producer {
  readonly entity: Entity;
  readonly card: NamedCard;
  readonly ability: Ability;
}

/** Those of the story's cards. */
export function producersOf({ draft }: Trace, { verb, object }: Clause<Referent>): Producer[] {
  const asked = verb.name === "trigger" ? entitiesOf(object) : [];
  return (asked.length > 0 ? asked : draft.placed.map(({ entity }) => entity)).flatMap((entity) => {
    const { card } = entity;
    return card
      ? abilitiesIn(card)
          .filter((ability) => couldBringAbout(ability, verb))
          .map((ability) => ({ entity, card, ability }))
      : [];
  });
}
