/** Keyword actions and abilities that only a later edition has, and that its rules define in the words of a card. */

import type { Ability } from "../ir/ability.ts";
import { stepsOf } from "../ir/build.ts";
import type { Effect } from "../ir/effect.ts";
import type { Definition } from "../ir/new-words.ts";
import { isKind } from "../ir/node.ts";
import { ACTOR } from "../ir/selector.ts";
import { factsOf, said } from "../oracle/said.ts";
import { plainText } from "../oracle/tokens.ts";
import { type Branch, contains, hasKind, rewrite } from "../oracle/tree.ts";
import type { RulesEdition } from "../rules/edition.ts";
import { parentOf } from "../rules/edition.ts";
import type { Expander } from "./paragraphs.ts";

/** New ones are added at the end of their section, after the last of the pinned edition. */
const SECTIONS = [
  { of: "action", number: "701", last: "Recruit" },
  { of: "ability", number: "702", last: "Storied" },
] as const;

/** “Recruit” means “…”, To forage means “…”, or To “blight N” means to …, with nothing after it but a reference. */
function definitionIn(name: string, of: Definition["of"], text: string): Definition | undefined {
  const [before = "", after = "", more] = text.replace(/ See rules? [\d.]+[a-z]?\b.*$/, "").split(/ means /);
  const head = before
    .split(/[.!] (?=[“A-Z])/)
    .at(-1)
    ?.replace(/^To |[“”]/g, "")
    .toLowerCase();
  const takes = ({ [name]: null, [`${name} n`]: "number", [`${name} [cost]`]: "cost" } as const)[head ?? ""];
  const quoted = /^“(.*)”$/.exec(after)?.[1] ?? (of === "action" ? /^to (.*)$/.exec(after)?.[1] : undefined);
  if (more !== undefined || takes === undefined || quoted === undefined) return undefined;
  // Several abilities are quoted one after another, and what they quote themselves has single marks.
  const meaning = quoted.replace(/(?<=^[^“]*)[.,]?”,? (?:and )?“/g, ".\n").replace(/‘|(?<=[.,])’/g, '"');
  return { name, of, ...(takes && { takes }), meaning: plainText(meaning) };
}

export function definitionsInRules({ rules }: RulesEdition): Definition[] {
  return SECTIONS.flatMap(({ of, number, last }) => {
    const titles = rules.filter((rule) => parentOf(rule.number) === number);
    const known = titles.findIndex(({ text }) => text === last);
    return titles.slice(known < 0 ? titles.length : known + 1).flatMap((title) => {
      const first = rules.find((rule) => rule.number === `${title.number}a`);
      return (first && definitionIn(title.text.toLowerCase(), of, first.text)) ?? [];
    });
  });
}

/** The instructions that a new keyword action stands for, from `expanded`, in which they are an ability's with X for N. */
function instructionsOf(expanded: readonly Ability[] | undefined, name: string): Effect | undefined {
  const [only, another] = expanded ?? [];
  if (only?.kind !== "activated" || another || !("effect" in only.body) || only.body.targets.length > 0)
    return undefined;
  const own = (node: Branch): unknown => {
    if ("abilities" in node) return node;
    if (node.kind === "you") return ACTOR;
    if (node.kind === "x") return { kind: "recalled", name };
    // What it remembers is kept apart from what the card's own words do.
    return typeof node.name === "string" && /^it\d+$/.test(node.name)
      ? rewrite({ ...node, name: `${name} ${node.name}` }, own)
      : undefined;
  };
  return hasKind(only.body, "delayed", "reflexive") ? undefined : rewrite(only.body.effect, own);
}

/** Puts its instructions in the place of each new keyword action. Undefined if they are not understood. */
export function withActionsDefined(ability: Ability, expand: Expander): Ability | undefined {
  let isUnread = false;
  const defined = rewrite(ability, (node) => {
    const { standsFor, ...facts } = factsOf(node);
    if (!standsFor || !isKind<Effect<"simultaneously">>(node, "simultaneously")) return undefined;
    const { name, meaning } = standsFor;
    const effect = instructionsOf(expand(`{X}: ${meaning.replace(/\bN\b/g, "X")}`), name);
    // A later "it" may be something that the action made or chose.
    const isSpokenOf = contains(ability, (later) => {
      const { pronoun, at = 0 } = factsOf(later);
      return pronoun?.wants === "object" && !pronoun.noun && !("otherThan" in pronoun) && at > (facts.at ?? 0);
    });
    isUnread ||= !effect || isSpokenOf;
    return effect && said<Effect>({ kind: "sequence", effects: [...node.effects, ...stepsOf(effect)] }, facts);
  });
  return isUnread ? undefined : defined;
}
