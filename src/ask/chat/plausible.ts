/** Readings that the grammar allows, and that nobody means. */

import { contains } from "../../oracle/tree.ts";
import type { Clause, NamedCard, Noun, Sentence } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { faceOf, hasPrinted, letsCast } from "../stage/card-facts.ts";
import { CAST } from "../verbs/casting.ts";
import { LOSE_LIFE, PUT_COUNTERS } from "../verbs/life.ts";
import { WAYS_TO_CAST } from "./keywords.ts";
import { cardIn, conditionsOf, inRole, nounsIn, sideOf, spellIn } from "./retell/nouns-in.ts";

const helpsToCast = (card: NamedCard | undefined): boolean =>
  letsCast(card) ||
  hasPrinted(card, "addMana", "alternativeCost", "asThoughFlash", "copyCard", "spellCostChange") ||
  contains(faceOf({ card })?.abilities, ({ keyword }) => WAYS_TO_CAST.some((way) => way === keyword));

/** A number or a card casts nothing, and most spells are no means by which another is cast. */
function isOddCast(said: Clause): boolean {
  const [caster, means] = [inRole(said, "doer"), spellIn(said.means)];
  // In "Resplendent Angel: gained 5", the card is only the topic.
  if (said.verb === LOSE_LIFE && cardIn(caster)) return true;
  if (said.verb === PUT_COUNTERS)
    return said.object?.kind === "thing" && said.object.wanted === "how many" && said.object.qualities.length === 0;
  // In "tap it to exile a card from a graveyard", it is not the source that is there.
  if (said.verb.name === "activate" && said.from && said.purposes) return true;
  // What a player attacks or blocks with is the attacker or blocker, and no means.
  if (/^(attack|block)$/.test(said.verb.name) && said.means && sideOf(inRole(said, "object"))) return true;
  if (/^(mill|draw|discard)$/.test(said.verb.name) && said.object !== SUBJECT && said.object?.kind === "opponent")
    return true;
  const isKeyworded = (noun: Noun): boolean =>
    noun.kind === "thing" &&
    !noun.card &&
    contains([noun.qualities, noun.relatives], ({ keyword, word }) =>
      WAYS_TO_CAST.some((way) => way === (keyword ?? word)),
    );
  if (nounsIn([said]).some(isKeyworded)) return true;
  if (said.verb !== CAST) return false;
  // X may be said of the spell that it targets.
  const isOfTarget = said.details?.some(({ object }) =>
    faceOf({ card: cardIn(object) })?.manaCost?.some(({ symbol }) => symbol === "x"),
  );
  const face = said.manner?.x === undefined || isOfTarget ? undefined : faceOf({ card: cardIn(said.object) });
  if (
    face &&
    !contains(
      [face.manaCost, face.abilities.filter(({ kind }) => kind !== "activated")],
      ({ symbol, kind }) => symbol === "x" || kind === "x",
    )
  )
    return true;
  const isNoCaster =
    caster?.kind === "thing" && (caster.wanted === "how many" || (caster.card && !helpsToCast(caster.card)));
  return Boolean(isNoCaster) || (means !== undefined && !helpsToCast(means));
}

/** In "Luminous Broodmoth and my Llanowar Elves dies", the verb is singular, and so is said of the second alone. */
const disagrees = ({ subject, quote = "" }: Clause): boolean =>
  subject?.kind === "list" && subject.join === "and" && /^(dies|enters|attacks|blocks|leaves)\b/.test(quote);

/** In "I have a Forest and Mystic Remora and my opponent casts Ponder", the card and the player are no joint subject. */
export function isPlausible(sentences: readonly Sentence[]): boolean {
  const isMixed = (noun: Noun | undefined): boolean =>
    noun?.kind === "list" &&
    noun.of.some(({ kind }) => kind === "thing") &&
    noun.of.some(({ kind }) => kind === "player" || kind === "opponent");
  const hasMixedDoer = (said: Clause): boolean =>
    isMixed(inRole(said, "doer")) || isOddCast(said) || disagrees(said) || conditionsOf(said).some(hasMixedDoer);
  return !sentences.some(({ statements, question }) =>
    [
      ...statements,
      ...(question && "clause" in question
        ? [question.clause]
        : question && "times" in question
          ? conditionsOf(question)
          : []),
    ].some(hasMixedDoer),
  );
}
