/** What a player could do first, with the cards that the story gives them, to make possible what is not. */
import { isManaAbility } from "../../engine/mana/abilities.ts";
import type { Ability } from "../../ir/ability.ts";
import { actorOf, type Clause, entitiesIn, entitiesOf, player, type Referent, things } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, type Placement, placementOf } from "../stage/draft.ts";
import { ACTIVATE, CAST } from "../verbs/casting.ts";

type Bound = Clause<Referent>;

export interface Enabler {
  readonly deed: Bound;
  /** To follow "after". */
  readonly words: string;
}

const MOST_ENABLERS = 5;

function isActivated(ability: Ability): boolean {
  if (ability.kind === "keyword") return ability.abilities.some(isActivated);
  return ability.kind === "activated" && !isManaAbility(ability);
}

function activationsOf({ entity, name, player: holder }: Placement): Enabler[] {
  return (faceOf(entity)?.abilities ?? []).filter(isActivated).map((ability) => {
    const word = ability.kind === "keyword" ? ability.keyword : ability.text.toLowerCase().replace(/^.*?: /, "");
    return {
      deed: { verb: ACTIVATE, doer: player(holder), object: { kind: "ability", of: things(entity), which: { word } } },
      words: `activating ${name}'s “${ability.text.replace(/\.$/, "")}”.`,
    };
  });
}

export function enablersFor(draft: Draft, clause: Bound): Enabler[] {
  const [entity] = entitiesOf(clause.object);
  const actor = actorOf(clause) ?? (entity && placementOf(draft, entity)?.player);
  const isAsked = (each: Placement): boolean => entitiesIn(clause).some(({ key }) => key === each.entity.key);
  const enablers = draft.placed.flatMap((each): Enabler[] => {
    const { player: holder, zone, label, name } = each;
    if (holder !== actor || !each.entity.card) return [];
    const isCast = draft.steps.some(({ cast, play }) => (cast ?? play) === label);
    if (zone === "hand" && !isCast)
      return isAsked(each)
        ? []
        : [{ deed: { verb: CAST, doer: player(holder), object: things(each.entity) }, words: `casting ${name}.` }];
    if ((zone !== "battlefield" && !isCast) || entitiesOf(clause.means).includes(each.entity)) return [];
    const own = activationsOf(each);
    const isUsed = own.length === 1 && draft.steps.some(({ activate }) => activate === label) && !isAsked(each);
    return isUsed ? [] : own;
  });
  return enablers.slice(0, MOST_ENABLERS);
}
