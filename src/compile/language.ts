import { type NewWords, NO_NEW_WORDS } from "../ir/new-words.ts";
import type { Lexicon } from "../oracle/binding/antecedents.ts";
import type { Declaration, Text } from "../oracle/declarations.ts";
import { Grammar } from "../oracle/grammar.ts";
import { nouns } from "../oracle/nouns/index.ts";
import type { Rule } from "../oracle/rule.ts";
import type { Verb } from "../oracle/verbs.ts";
import * as mechanics from "./mechanics.ts";

type Part = Rule | Declaration;
type PartOf<Name> = Part & { readonly declares: Name };

/** Every mechanic's rules and declarations, put together. */
export interface Language {
  readonly grammar: Grammar;
  readonly lexicon: Lexicon;
  readonly events: ReadonlyMap<string, PartOf<"event">>;
  readonly verbs: readonly Verb[];
  readonly newWords: NewWords;
  /** Each node records where its words are. */
  readonly locatesNodes: boolean;
  readonly zones: readonly PartOf<"zones">[];
  readonly joins: readonly PartOf<"joins">[];
  readonly definingKinds: ReadonlySet<unknown>;
  readonly spellPartKinds: ReadonlySet<unknown>;
}

export const flatten = (text: Text): Part[] => text.flatMap((item) => ("declares" in item ? [item] : flatten(item)));

function byKind<T extends { readonly kind: string }>(parts: readonly T[]): Map<unknown, T[]> {
  const groups = new Map<unknown, T[]>();
  for (const part of parts) groups.set(part.kind, [...(groups.get(part.kind) ?? []), part]);
  return groups;
}

export function languageOf(text: Text): Language {
  const parts = flatten([nouns, text]);
  const all = <Name extends Part["declares"]>(name: Name): PartOf<Name>[] =>
    parts.filter((each): each is PartOf<Name> => each.declares === name);
  return {
    grammar: new Grammar(all("rule")),
    newWords: NO_NEW_WORDS,
    locatesNodes: false,
    lexicon: {
      outcomes: byKind(all("outcome")),
      roles: byKind(all("fills")),
      announced: new Set(all("announced").map(({ kind }) => kind)),
      linked: new Map(all("linked").map(({ done, selector }) => [done, selector])),
    },
    events: new Map(all("event").map((event) => [event.kind, event])),
    verbs: all("verb"),
    zones: all("zones"),
    joins: all("joins"),
    definingKinds: new Set(all("defining").map(({ kind }) => kind)),
    spellPartKinds: new Set(all("partOfSpell").map(({ kind }) => kind)),
  };
}

export const ORACLE: Language = languageOf(Object.values(mechanics));
