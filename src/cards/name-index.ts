import { normalizeName } from "./normalize-name.ts";
import type { PrintedCard } from "./printed.ts";
import { Standing, standing } from "./standing.ts";

/** A name under which a card can be asked for. Of the claims to one name, the lowest rank wins. */
export interface NameClaim {
  readonly name: string;
  readonly rank: number;
}

/** A name on one printing yields to that of any card or token. */
const OTHER_NAME_RANK = Standing.insert * 3 - 0.5;

/** The claims of the names that some printings of a card show in place of its own. */
function otherNameClaims(card: PrintedCard): NameClaim[] {
  const rank = standing(card) === Standing.insert ? Number.MAX_SAFE_INTEGER : OTHER_NAME_RANK + standing(card) / 10;
  return (card.other_names ?? []).map(([name]) => ({ name, rank }));
}

/** A better standing always wins. Within one, a full name beats a front face, which beats a later face. */
export function nameClaims(card: PrintedCard): NameClaim[] {
  const cardStanding = standing(card);
  const names = [card.name, ...(card.card_faces ?? []).map((face) => face.name)];
  const claims = names.map((name, index) => ({ name, rank: cardStanding * 3 + Math.min(index, 2) }));
  const isToken = cardStanding === Standing.token && card.layout !== "emblem";
  const asToken = isToken ? claims.map(({ name, rank }) => ({ name: `${name} Token`, rank })) : [];
  return [...claims, ...asToken, ...otherNameClaims(card)];
}

/** Settles which card each name means. `T` is a card, or the place where one is stored. */
export class NameIndex<T> {
  readonly #winners = new Map<string, NameClaim & { readonly value: T }>();

  add(claims: readonly NameClaim[], value: T): void {
    for (const { name, rank } of claims) {
      const key = normalizeName(name);
      const rival = this.#winners.get(key);
      if (!rival || rank < rival.rank) this.#winners.set(key, { name, rank, value });
    }
  }

  get(name: string): T | undefined {
    return this.#winners.get(normalizeName(name))?.value;
  }

  /** Each normalized name, with what it means. */
  *entries(): Generator<[string, T]> {
    for (const [key, { value }] of this.#winners) yield [key, value];
  }

  /** The names worth suggesting, as printed, the strongest claims first. */
  names(): string[] {
    return [...this.#winners.values()]
      .filter(({ rank }) => rank < OTHER_NAME_RANK)
      .sort((a, b) => a.rank - b.rank)
      .map(({ name }) => name);
  }
}
