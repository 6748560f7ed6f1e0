/**
 * The cards and rules, inside a worker. The engine asks for cards synchronously, and a worker may wait for a piece
 * without holding up the page.
 */

import { closest, normalizeName } from "../../src/cards/names.ts";
import type { CardSource, PrintedCard } from "../../src/cards/printed.ts";
import { NO_NEW_WORDS } from "../../src/ir/new-words.ts";
import type { RulesEdition } from "../../src/rules/edition.ts";
import type { SiteData } from "../../src/site/data.ts";
import {
  ALL_NAMES_PIECE,
  type CardsPiece,
  cardsPiece,
  type NamesPiece,
  namesakeKey,
  RULES_PIECE,
  type RulingsPiece,
  rulingsPiece,
  SITE_PIECE,
  type Site,
} from "../../src/site/pieces.ts";
import { unreachable } from "../shell/failure.ts";
import { fetchJson } from "../shell/fetching.ts";

const pieces = new Map<string, unknown>();
const arriving = new Map<string, Promise<unknown>>();
/** A card is one object under all its names, because what is compiled is kept by object. */
const known = new Map<string, PrintedCard>();

function urlOf(path: string): URL {
  // The stamp keeps a cache from mixing the pieces of two exports.
  const stamp = path === SITE_PIECE ? Date.now() : site().stamp;
  return new URL(`../data/${path}?${stamp}`, location.href);
}

export function piece<T>(path: string): T {
  if (!pieces.has(path)) {
    const request = new XMLHttpRequest();
    request.open("GET", urlOf(path), false);
    request.responseType = "json";
    try {
      request.send();
    } catch {
      throw unreachable();
    }
    if (request.status !== 200 || request.response === null) throw unreachable(request.status);
    pieces.set(path, request.response);
  }
  // The path settles the type: see src/site/pieces.ts.
  return pieces.get(path) as T;
}

export function site(): Site {
  return piece<Site>(SITE_PIECE);
}

export const hasPiece = (path: string): boolean => pieces.has(path);

/** Takes pieces that the page has fetched, by path. */
export function receivePieces(received: Readonly<Record<string, unknown>>): void {
  for (const [path, content] of Object.entries(received)) pieces.set(path, content);
}

async function fetchPiece(path: string): Promise<void> {
  const arrival = arriving.get(path) ?? fetchJson(urlOf(path).href).finally(() => arriving.delete(path));
  arriving.set(path, arrival);
  pieces.set(path, await arrival);
}

/** Fetches them side by side, which `piece` would do one after another. */
export async function fetchPieces(paths: readonly string[]): Promise<void> {
  await Promise.all(paths.filter((path) => !hasPiece(path)).map(fetchPiece));
}

export async function preload(names: Iterable<string>): Promise<void> {
  // What fails here is tried again, and reported, when the card is asked for.
  await fetchPieces(Array.from(names, (name) => cardsPiece(name, site().buckets))).catch(() => undefined);
}

function find(name: string): PrintedCard | undefined {
  const key = normalizeName(name);
  const card = piece<CardsPiece>(cardsPiece(key, site().buckets)).find(([each]) => each === key)?.[1];
  if (!card) return undefined;
  const identity = card.oracle_id ?? card.name;
  if (!known.has(identity)) known.set(identity, card);
  return known.get(identity);
}

export const cards: CardSource = {
  find,
  names: () => piece<NamesPiece>(ALL_NAMES_PIECE),
  suggest: (name) => closest(name, piece<NamesPiece>(ALL_NAMES_PIECE)),
  all: () => new Set(piece<NamesPiece>(ALL_NAMES_PIECE).flatMap((name) => find(name) ?? [])),
  newWords: () => site().newWords ?? NO_NEW_WORDS,
  renumbering: () => site().rules?.renumbering ?? {},
  get howToGetMore(): string | undefined {
    if (!site().starter) return undefined;
    return `Only a small starter set of cards is here${site().served ? ": download the rest on the home page" : ""}.`;
  },
};

function ruled({ oracle_id }: PrintedCard): RulingsPiece[number] | undefined {
  if (!oracle_id || !site().rulings) return undefined;
  return piece<RulingsPiece>(rulingsPiece(oracle_id, site().buckets)).find(([id]) => id === oracle_id);
}

export const data: SiteData = {
  cards,
  rules: () => (site().rules ? piece<RulesEdition>(RULES_PIECE) : undefined),
  rulings: (card) => (site().rulings ? (ruled(card)?.[1] ?? []) : undefined),
  namesake: (oracleId) => find(namesakeKey(oracleId)),
  namedInRulings: (card) => ({ find: (phrase) => (ruled(card)?.[2].includes(phrase) ? find(phrase) : undefined) }),
};
