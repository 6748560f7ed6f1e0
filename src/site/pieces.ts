/**
 * The data as the web app fetches it: small files under `data/`. The server makes each when it is asked for, and the
 * export writes them all.
 */

import { normalizeName } from "../cards/normalize-name.ts";
import type { PrintedCard, Ruling } from "../cards/printed.ts";
import type { NewWords } from "../ir/new-words.ts";
import type { Renumbering } from "../rules/renumber.ts";
import type { ColumnName } from "../search/index/columns.ts";
import type { CardRule, RuleText } from "../search/pages/page.ts";
import { hash } from "../text/hash.ts";

export const PIECES_VERSION = 1;
export const SITE_PIECE = "site.json";
export const ALL_NAMES_PIECE = "names.json";
export const TOKENS_PIECE = "tokens.json";
/** What finds a card and is not one of all the names in lower case. With it, a name that finds none costs no request. */
export const OTHER_KEYS_PIECE = "other-keys.json";
export const RULES_PIECE = "rules.json";

/** What the data holds. */
export interface Site {
  readonly version: number;
  /** Whether the API is there. In an export it is not. */
  readonly served: boolean;
  /** Changes whenever the data does. */
  readonly stamp: string;
  readonly starter: boolean;
  readonly cards: number;
  /** Whether all printings are there. */
  readonly printings?: boolean;
  /** Whether the piece of tokens is there. */
  readonly tokens?: boolean;
  readonly rulings: boolean;
  /** Data without a `renumbering` has its citations under the pinned numbers. */
  readonly rules: { readonly effective: string | null; readonly renumbering?: Renumbering } | null;
  /** Data without it has none. */
  readonly newWords?: NewWords;
  /** The number of pieces that the cards are spread over, and the rulings too. */
  readonly buckets: number;
  /** Whether `OTHER_KEYS_PIECE` is there. */
  readonly otherKeys?: boolean;
  /** Changes whenever the data or the app does. Data without it has no offline copy. */
  readonly release?: string;
  /** The size of the offline copy, which a server can only estimate. */
  readonly offlineBytes?: number;
  /** Whether this is that copy, kept in the browser. */
  readonly kept?: boolean;
}

/** By normalized name, and by `namesakeKey` those whose name finds another card. */
export type CardsPiece = readonly (readonly [string, PrintedCard])[];
/** `named` are the phrases of the rulings that are names of cards. */
export type RulingsPiece = readonly (readonly [
  oracleId: string,
  rulings: readonly Ruling[],
  named: readonly string[],
])[];
/** The names that have a word with some first two letters, the most played first. */
export type NamesPiece = readonly string[];

/** The descriptions of the creature tokens that cards create, the most usual first. */
export type TokensPiece = readonly string[];

/** A rule of the imported edition. `cited` is the number that explanations give for it. */
export interface Quotation extends Pick<CardRule, "cited" | "heading"> {
  /** Null if the imported edition has no such rule. */
  readonly rule: RuleText | null;
}
export type CitationsPiece = readonly Quotation[];

/** With the count in the path, a page that was opened on other data finds no piece, and not a wrong one. */
export const bucketPiece = (kind: "cards" | "rulings", at: number, buckets: number): string =>
  `${kind}/${at % buckets}-of-${buckets}.json`;

export const cardsPiece = (name: string, buckets: number): string =>
  bucketPiece("cards", hash(normalizeName(name)), buckets);

export const namesakeKey = (oracleId: string): string => normalizeName(`#${oracleId}`);

export const rulingsPiece = (oracleId: string, buckets: number): string =>
  bucketPiece("rulings", hash(oracleId), buckets);

/** Only an export has these: a server searches by itself. */
export const columnPiece = (name: ColumnName): string => `search/${name}.json`;

export const citationsPiece = (cited: string): string => `citations/${cited.slice(0, 3)}.json`;

/** A name's words, without the punctuation that people leave out. */
export function nameWords(name: string): string[] {
  return (
    normalizeName(name)
      .replaceAll("'", "")
      .match(/[a-z\d]+/g) ?? []
  );
}

/** Digits share one piece. */
export const namesPiece = (word: string): string => `names/${/^[a-z]{2}/.exec(word)?.[0] ?? "other"}.json`;
