/**
 * "Casts Fog to prevent all combat damage this turn" only says what the card does. Such words need no verb of their own
 * if every one of them is in the card's text. They still tell which ability or mode is meant, and name its targets.
 */

import { tokenize } from "../../../oracle/tokens.ts";
import { hasKind } from "../../../oracle/tree.ts";
import type { NamedCard } from "../../meaning.ts";
import { abilitiesIn } from "../../pairs/traits.ts";
import { modalIn, targetSlotsIn } from "../../stage/card-facts.ts";
import { isPresentParticiple } from "../../words/inflection.ts";
import { UNKNOWN } from "../../words/lex.ts";
import { added, endsAfter, hasWord, isCard, joined, type Run, wordAt } from "./runs.ts";

/** They say nothing by themselves. None of them denies, counts or limits. */
const LIGHT =
  /^(a|the|their|its|his|her|of|to|on|onto|into|in|from|and|then|that|this|those|all|each|make|give|grant|have|turn|be|back|for|with|'s|[/+-])$/;
/** Players' words, and the card's for the same. */
const PRINTED_AS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    bounce: "return",
    reanimate: "return",
    kill: "destroy",
    take: "gain",
    steal: "gain",
    tutor: "search",
    fetch: "search",
    find: "search",
    unblockable: "blocked",
    they: "you",
  }),
);

const stemOf = (word: string): string => word.replace(/(ies|ied|ing|es|ed|s|e|y)$/, "").replace(/(.)\1$/, "$1");

interface Part {
  readonly text: string;
  readonly isMode: boolean;
  readonly body: unknown;
}

/** What can be chosen as the card is cast or used. */
function partsOf(card: NamedCard): Part[] {
  return abilitiesIn(card)
    .filter(({ kind }) => kind === "spell" || kind === "activated")
    .flatMap(
      (each) =>
        modalIn(each)?.modes.map((mode): Part => ({ text: mode.text, isMode: true, body: mode })) ?? {
          text: each.text,
          isMode: false,
          body: each,
        },
    );
}

function isRestated({ text, body }: Part, said: readonly string[]): boolean {
  const printed = new Set(tokenize(text).map(({ word }) => stemOf(word)));
  const own = said.filter((word) => !LIGHT.test(word));
  // Whether a player takes up an offer is more than the card says.
  return (
    own.length > 0 && own.every((word) => printed.has(stemOf(PRINTED_AS.get(word) ?? word))) && !hasKind(body, "may")
  );
}

/** The cards, players and pronouns among the words, each with its possessor. */
function namesIn(gloss: Run): Run[] {
  return gloss.flatMap((token, at) => {
    const isName = (token.mention && !token.mention.isDoubtful) || /^(it|them|itself|themselves)$/.test(token.word);
    if (!isName || (wordAt(gloss, at + 1) === "'s" && isCard(gloss[at + 2]))) return [];
    return [gloss.slice(wordAt(gloss, at - 1) === "'s" && isCard(token) ? at - 2 : at, at + 1)];
  });
}

/** The sentence with the choices that such words tell in their place. `stop` is the index at which reading stopped. */
export function* withoutGloss(run: Run, stop: number, text: string): Generator<Run> {
  for (const [at, token] of run.slice(0, stop + 1).entries()) {
    const source = run
      .slice(0, at)
      .findIndex((each, index) => isCard(each) && /^(cast|activat|us|play|resolv)/.test(wordAt(run, index - 1)));
    const card = run[source]?.mention?.card;
    const isPurpose = token.word === "to";
    if (!card || !(isPurpose || isPresentParticiple(token.word))) continue;
    for (const end of endsAfter(run, at).filter((each) => each >= stop)) {
      const gloss = run.slice(at + Number(isPurpose), end);
      const names = namesIn(gloss);
      const said = gloss
        .filter((each) => !names.flat().includes(each))
        .map((each) =>
          each.word === UNKNOWN ? text.slice(each.at, each.end).toLowerCase() : (each.name?.word ?? each.word),
        );
      const all = partsOf(card);
      const [part, second] = all.filter((each) => isRestated(each, said));
      const isAimed = hasWord(run.slice(source, at), /^targeting$/);
      if (!part || second || (names.length > 0 && (isAimed || targetSlotsIn(part.body).length < names.length)))
        continue;
      const quoted = added("§quote", gloss).map((each) => ({ ...each, quote: part.text }));
      const isBare = wordAt(run, source + 1) !== "'s";
      if (!part.isMode && all.length > 1 && !isBare) continue;
      const which = part.isMode
        ? joined(added("choosing", gloss), quoted)
        : all.length > 1
          ? joined(added("'s", gloss), quoted, added("ability", gloss))
          : [];
      const targets = names.flatMap((name, index) => joined(added(index === 0 ? "targeting" : "and", name), name));
      const from = wordAt(run, at - 1) === "order" ? at - 2 : at;
      yield [...run.slice(0, source + 1), ...which, ...run.slice(source + 1, from), ...targets, ...run.slice(end)];
    }
  }
}
