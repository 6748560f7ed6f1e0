import type { Manner } from "../../ir/casting.ts";
import { kindsIn } from "../../ir/node.ts";
import { fits, includes } from "../characteristics/evaluate/fits.ts";
import { ownIn, ownOf } from "../characteristics/own-effects.ts";
import { characteristicsOf, inForce } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { updateObject } from "../state/write.ts";
import { facesToPlay } from "./faces.ts";
import { NORMALLY, type Offer, offerOf, ownOffer, waysOnCard } from "./permissions.ts";
import { faceOf, mayBeChanged, type Proposed, withTemporarySpell } from "./proposal.ts";

/** One way to cast a card: a face, a permission, and perhaps an alternative cost on top of it (601.2b). */
export interface Way extends Proposed {
  readonly permission: Offer;
  readonly alternative: Offer;
}

/** The values of X that are tried in asking whether a spell could have some quality (601.3a). */
const SOME_X = 20;

function together(first: Manner, second: Manner): Manner | undefined {
  if (second === NORMALLY.manner) return first;
  if (first === NORMALLY.manner) return second;
  // 118.9a
  if (first.cost && second.cost) return undefined;
  const additional = [...(first.additional ?? []), ...(second.additional ?? [])];
  const effects = [first.onResolution, second.onResolution].filter((effect) => effect !== undefined);
  return { ...first, ...second, additional, onResolution: effects[0] && { kind: "sequence", effects } };
}

/** The alternative costs and other methods that may apply to one face, wherever the card is cast from. */
function alternatives(game: Game, player: PlayerId, card: ObjectId, face: number, using?: string): Offer[] {
  const onCard = waysOnCard(game, card).filter(({ printedOn }) => printedOn === face);
  const printed = faceOf(game, card, face);
  const asSpell = mayBeChanged(game, printed)
    ? withTemporarySpell(game, { card, player, face, manner: NORMALLY.manner }, (spell) => ownOf(game, spell, "ownWay"))
    : ownIn(printed.abilities, "ownWay");
  const onSpell = asSpell.filter(({ ability }) => !onCard.some((own) => own.ability === ability));
  if (using !== undefined)
    return flatMap(
      [...onCard, ...onSpell].filter(({ node }) => node.manner.word === using),
      (each) => ownOffer(game, card, player, each) ?? [],
    );
  const own = [...onCard, ...onSpell].filter(({ node }) => !node.from);
  const others = inForce(game, "alternativeCost").filter(({ ctx, node }) => includes(ctx, node.player, player));
  return [NORMALLY, ...own.map((each) => ownOffer(game, card, player, each)), ...others.map(offerOf)].filter(
    (offer) => offer !== undefined,
  );
}

/** Whether the spell is what both of its offers ask for. */
export function fitsOffers(way: Way, spell: ObjectId): boolean {
  return [way.permission, way.alternative].every(
    (offer) => !offer.spell || !offer.ctx || fits(offer.ctx, offer.spell, spell),
  );
}

/** Whether something holds of a supposed spell for some value of X that its cost leaves open. */
export function forSomeX(game: Game, way: Way, spell: ObjectId, test: () => boolean): boolean {
  if (test()) return true;
  const { cast } = objectOf(game, spell);
  if (!cast || way.manner.cost || !characteristicsOf(game, spell).manaCost?.some((mana) => mana.symbol === "x"))
    return false;
  let found = false;
  for (let x = 1; x <= SOME_X && !found; x++) {
    updateObject(game, spell, { cast: { ...cast, x } });
    found = test();
  }
  updateObject(game, spell, { cast });
  return found;
}

function isOffered(game: Game, way: Way): boolean {
  // 305.9
  if (!way.manner.faceDown && faceOf(game, way.card, way.face).types.includes("Land")) return false;
  const asked = [way.permission.spell, way.alternative.spell].filter((filter) => filter !== undefined);
  // What a spell targets is known only once it has been proposed, and is checked then (601.2e).
  if (asked.length === 0 || kindsIn(asked).has("targets")) return true;
  return withTemporarySpell(game, way, (spell) => forSomeX(game, way, spell, () => fitsOffers(way, spell)));
}

/** The ways that these permissions open, whatever the time and the cost. The normal ones come first. */
export function waysToCast(game: Game, player: PlayerId, card: ObjectId, permissions: readonly Offer[]): Way[] {
  if (permissions.length === 0) return [];
  const ways: Way[] = [];
  for (const face of facesToPlay(game, card)) {
    const offer = (permission: Offer, alternative: Offer): void => {
      const manner = together(permission.manner, alternative.manner);
      if (!manner || (permission.printedOn ?? face) !== face) return;
      const way = { card, player, face: manner.face ?? face, manner, permission, alternative };
      if (isOffered(game, way)) ways.push(way);
    };
    for (const alternative of alternatives(game, player, card, face))
      for (const permission of permissions) if (permission.manner.using === undefined) offer(permission, alternative);
    for (const permission of permissions) {
      const { using } = permission.manner;
      if (using !== undefined)
        for (const alternative of alternatives(game, player, card, face, using)) offer(permission, alternative);
    }
  }
  return ways.length > 1 ? ways.sort((a, b) => Number(!isNormal(a)) - Number(!isNormal(b))) : ways;
}

function isNormal({ manner }: Way): boolean {
  return manner.word === undefined && manner.cost === undefined;
}

/** The words by which a way is known: its keywords, or else "normal", "free" or "alternative". */
export function wordsOf({ manner, permission, alternative }: Way): string[] {
  const keywords = flatMap([alternative, permission], (offer) => offer.manner.word ?? []);

  if (manner.variantOf) keywords.push(manner.variantOf);
  const payer = alternative.manner.cost ? alternative : permission;
  if (manner.cost === undefined) return alternative.manner.word ? keywords : [...keywords, "normal"];
  if (manner.cost.length === 0) return [...keywords, "free"];
  return payer.manner.word ? keywords : [...keywords, "alternative"];
}
