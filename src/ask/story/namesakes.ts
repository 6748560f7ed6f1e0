/** Which of several things of one name is meant. */
import { hasKind } from "../../oracle/tree.ts";
import type { Entity, Sentence, Thing } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesIn } from "../pairs/traits.ts";
import type { Discourse } from "./discourse.ts";

export function unclear({ card }: Pick<Thing, "card">): NotUnderstood {
  return new NotUnderstood(`It is not clear which ${card?.name ?? "one"} is meant.`);
}

export function singlesOut(sentences: readonly Sentence[]): boolean {
  const said = JSON.stringify(sentences, (key, part) => (key === "printed" || key === "verb" ? undefined : part));
  return /"ordinal":|"which":"|"kind":"some","count":1,"of":\{"kind":"pronoun".*"determiner":"the"/.test(said);
}

export function areAlike(entities: readonly Entity[]): boolean {
  return entities.every(
    ({ card, qualities, count, whose }) =>
      count === 1 &&
      (card ? card === entities[0]?.card : qualities === entities[0]?.qualities) &&
      whose === entities[0]?.whose,
  );
}

/** "The second Forest", "the other one", among those spoken of, the latest first. Undefined if it is a further one. */
export function singledOut(thing: Thing, known: readonly Entity[]): Entity | undefined {
  const { ordinal, which } = thing;
  const oldestFirst = known.toSorted((a, b) => a.key - b.key);
  const total = known.reduce((sum, { count = 2 }) => sum + count, 0);
  if (ordinal === undefined ? total === 0 || (which === "other" && total === 1) : ordinal > total) return undefined;
  if (total > known.length || (which === "other" && total > 2)) throw unclear(thing);
  if (ordinal !== undefined) return oldestFirst[ordinal - 1];
  return which === "other" ? known[1] : oldestFirst.at(which === "newest" ? -1 : 0);
}

/** A bare name, where different players have one each. It is the latest if that one has since been singled out. */
export function isAmbiguous(discourse: Discourse, [latest, other]: readonly Entity[]): boolean {
  if (!latest?.card || !other || discourse.isInFocus(latest)) return false;
  const holders = [latest, other].map((entity) => discourse.holderOf(entity));
  return !holders.includes(undefined) && holders[0] !== holders[1];
}

/** After Evolving Wilds, "the land" is as likely to be the one that it finds. */
export function mayBeWhatIsFetched({ determiner, card, qualities }: Thing, [latest]: readonly Entity[]): boolean {
  const isLand = qualities.some((each) => each.kind === "type" && each.type === "Land");
  return determiner === "the" && !card && isLand && hasKind(abilitiesIn(latest?.card), "search");
}
