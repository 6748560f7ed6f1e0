/** How the searching bot ranks its own cards and permanents, when an effect or a cost has it choose among them. */

import type { Aim, Decision } from "../../engine/decisions/ask.ts";
import { type Id, isPlayer, type ObjectId } from "../../engine/state/ids.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { Sight } from "../../game/sight.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Instructions } from "../../ir/instructions.ts";
import { nodesOfKind } from "../../ir/node.ts";
import { memoized } from "../../text/memoized.ts";
import { alwaysEntersTapped } from "../card-facts.ts";
import { gainOfBody, type Ranking } from "../quick/aim.ts";
import { PUTS_AWAY, rankEntities } from "../quick/bot.ts";
import { gainOfColors } from "../quick/lands.ts";
import { bestFirst, CARD, isCreature, isLand, permanentsOf, sum } from "../quick/worth.ts";
import { HandWorth, manaNeeded, manaOf, worthOnBattlefield } from "./card-worth.ts";
import { landsInLibrary, needsOf } from "./deck-needs.ts";
import { purposesOf } from "./purposes.ts";
import { findsLand, mentions, millsToLand, reanimates } from "./reading.ts";

/** From this mana value on, a creature is better brought back than cast. */
const TOO_DEAR = 6;
const ONE_MANA = 5;
/** It asks which one to keep. */
const LEGEND_RULE = "704.5j";

interface Choice {
  readonly putsOntoBattlefield: boolean;
  readonly searches: boolean;
  readonly mayDiscard: boolean;
  readonly draws: number;
}

const choiceIn = memoized(
  (part: Instructions): Choice => ({
    putsOntoBattlefield: nodesOfKind<Effect<"move">>(part, "move").some(
      ({ to, objects }) => to === "battlefield" && (mentions(objects, "choose") || mentions(part, "search")),
    ),
    searches: mentions(part, "search"),
    mayDiscard: nodesOfKind<Effect<"may">>(part, "may").some(({ effect }) => effect.kind === "discard"),
    draws: sum(nodesOfKind<Effect<"draw">>(part, "draw"), ({ count }) => (typeof count === "number" ? count : 1)),
  }),
);

/** What the spell or ability that is asking does with the choice. */
function choicesOnStack(sight: Sight): Choice[] {
  const top = sight.objectsIn("stack").at(-1);
  return top === undefined ? [] : sight.instructions(top).map(choiceIn);
}

export const isSearching = (sight: Sight): boolean => choicesOnStack(sight).some(({ searches }) => searches);

/** How much it wants to hold each card. */
function wantOf(sight: Sight): (id: ObjectId) => number {
  const own = permanentsOf(sight, sight.player, () => true);
  const hand = sight.objectsIn("hand", sight.player);
  const lands = hand.filter((id) => isLand(sight.characteristics(id)));
  const mana = sum(own, (id) => manaOf(sight, id));
  const worth = new HandWorth(needsOf(sight.deckList), mana, manaNeeded(sight), lands.length);
  const mustClearLands = needsOf(sight.deckList).emptiesLibrary && landsInLibrary(sight) > 0;
  const ofFinder = mustClearLands ? 2 * CARD : 0.8 * worth.ofLand(lands.length);
  return (id) => {
    const card = sight.characteristics(id);
    if (isLand(card)) return worth.ofLand(lands.length - Number(lands.includes(id))) + gainOfColors(sight, card) / 2;
    const hasTwin = card.supertypes.includes("Legendary") && own.some((each) => sight.card(each) === sight.card(id));
    return Math.max(worth.ofSpell(card) / (hasTwin ? 2 : 1), findsLand(card) ? ofFinder : 0);
  };
}

function worthInGraveyard(sight: Sight, id: ObjectId): number {
  const card = sight.characteristics(id);
  if (mentions(card, "madness")) return CARD;
  if (!isCreature(card) || card.manaValue < TOO_DEAR) return purposesOf(card).worksFromGraveyard ? 1.5 : 0;
  const canBringBack = (each: ObjectId): boolean => purposesOf(sight.characteristics(each)).reanimates.length > 0;
  if (sight.objectsIn("hand", sight.player).some(canBringBack)) return 0.45 * worthOnBattlefield(card);
  return needsOf(sight.deckList).reanimates.length > 0 ? 0.15 * worthOnBattlefield(card) : 0;
}

function worthAsPermanent(sight: Sight, id: ObjectId): number {
  const card = sight.characteristics(id);
  const mana = manaOf(sight, id);
  const { tapped, counters } = sight.status(id);
  return worthOnBattlefield(card) + (counters.loyalty ?? 0) + ONE_MANA * mana + (tapped ? 0 : mana / 2);
}

/** What its own triggers would gain as it enters. */
function gainOfEntering(sight: Sight, id: ObjectId): number {
  const { triggered } = sortAbilities(sight.characteristics(id).abilities);
  return sum(triggered, ({ event, body }) =>
    event.kind === "enters" && mentions(event, "self") ? gainOfBody(sight, id, body) : 0,
  );
}

function rankingBy(candidates: readonly Id[], gain: (id: Id) => number): Ranking {
  const gains = new Map(candidates.map((id) => [id, gain(id)]));
  const gainOf = (id: Id): number => gains.get(id) ?? 0;
  return { ranked: bestFirst(candidates, gainOf), good: candidates.filter((id) => gainOf(id) > 0).length, gainOf };
}

function rankTargets(sight: Sight, decision: Decision<"entities">, { instructions }: Aim): Ranking {
  if (millsToLand(instructions) && needsOf(sight.deckList).emptiesLibrary && landsInLibrary(sight) === 0)
    return rankingBy(decision.candidates, (id) => Number(id === sight.player));
  const usual = rankEntities(sight, decision);
  if (!reanimates(instructions)) return usual;
  return rankingBy(decision.candidates, (id) => usual.gainOf(id) + (isPlayer(id) ? 0 : gainOfEntering(sight, id)));
}

/** For a card that is to be put onto the battlefield. */
function gainOfArrival(sight: Sight, id: ObjectId): number {
  const card = sight.characteristics(id);
  const isLate = alwaysEntersTapped(card) && sight.turn.active === sight.player;
  return worthAsPermanent(sight, id) + (isLand(card) ? gainOfColors(sight, card) - Number(isLate) : 0);
}

/** Its own permanents and cards in hand are mostly chosen to be lost, and other cards to be gained. */
export function rankChoices(sight: Sight, decision: Decision<"entities">): Ranking {
  const { candidates, aim, min, rule = "" } = decision;
  if (aim) return rankTargets(sight, decision, aim);
  if (candidates.some((id) => isPlayer(id) || sight.isHostile(id))) return rankEntities(sight, decision);
  const choices = choicesOnStack(sight);
  const arrives = choices.some(({ putsOntoBattlefield }) => putsOntoBattlefield);
  const isTraded = min === 0 && arrives && isSearching(sight);
  const isRedrawn = min === 0 && choices.some(({ draws }) => draws > 0);
  const want = wantOf(sight);
  const gain = (id: ObjectId): number => {
    const { zone } = sight.status(id);
    if (rule === LEGEND_RULE) return worthAsPermanent(sight, id);
    if (zone === "battlefield" && isTraded) return 1 / (1 + worthAsPermanent(sight, id));
    if (zone === "battlefield")
      return CARD * Number(purposesOf(sight.characteristics(id)).gainsByDying) - worthAsPermanent(sight, id) - CARD;
    if (PUTS_AWAY.test(rule)) return CARD - 0.9 - want(id);
    if (arrives) return gainOfArrival(sight, id);
    if (zone !== "hand") return Math.max(1, want(id));
    // No card is given up unless one must be, however well it would lie in the graveyard.
    return isRedrawn ? CARD - 0.2 - want(id) : Math.min(-0.1, worthInGraveyard(sight, id) - want(id) - 4 * CARD);
  };
  return rankingBy(candidates, gain);
}

/** Whether it is offered cards for a discard, and holds none that is worth less than they are. */
export function declinesToDiscard(sight: Sight): boolean {
  const offer = choicesOnStack(sight).find(({ mayDiscard, draws }) => mayDiscard && draws > 0);
  if (!offer) return false;
  const want = wantOf(sight);
  const isDear = (id: ObjectId): boolean => want(id) - worthInGraveyard(sight, id) > offer.draws * CARD - 0.2;
  return sight.librarySize(sight.player) < 4 * offer.draws || sight.objectsIn("hand", sight.player).every(isDear);
}
