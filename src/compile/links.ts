/** Which of a face's abilities that exile cards is linked to one that speaks of exiled cards, where there are several. */
import type { Ability } from "../ir/ability.ts";
import { contains, isAbility, rewrite } from "../oracle/tree.ts";

const exiles = (ability: Ability): boolean => contains(ability, ({ kind, to }) => kind !== "moves" && to === "exile");
const speaksOfExiled = (ability: Ability): boolean => contains(ability, ({ kind }) => kind === "exiledWith");

/** 607.2k: such a keyword stands for both abilities of a pair. */
const isPair = (ability: Ability): boolean => ability.kind === "keyword" && exiles(ability) && speaksOfExiled(ability);

function triggersAs(ability: Ability, it: "enters" | "leaves"): boolean {
  const event = ability.kind === "triggered" ? ability.event : undefined;
  if (event?.kind !== "enters" && event?.kind !== "moves") return false;
  const isSelf = event.object.kind === "is" && event.object.of.kind === "self";
  return isSelf && (event.kind === "enters" ? it === "enters" : it === "leaves" && event.from?.[0] === "battlefield");
}

/** Cards "exiled with ~" are those of all its abilities (607.2a, 607.4). "The exiled card" has one partner. */
function partnersOf(ability: Ability, exilers: readonly Ability[]): readonly Ability[] {
  if (isPair(ability)) return [ability];
  const open = exilers.filter((each) => !isPair(each));
  if (!/\bthe exiled\b/i.test(ability.text)) return open;
  const imprints = open.filter(({ text }) => /^(Imprint|Hideaway)\b/.test(text));
  const onEntering = triggersAs(ability, "leaves") ? open.filter((each) => triggersAs(each, "enters")) : [];
  return [imprints, onEntering].find(({ length }) => length > 0) ?? open;
}

function textsIn(abilities: readonly Ability[]): string[] {
  const texts = new Set<string>();
  contains(abilities, (node) => {
    if ((isAbility(node) || node.kind === "reflexive") && typeof node.text === "string") texts.add(node.text);
    return false;
  });
  return [...texts];
}

export function withExileLinks(abilities: readonly Ability[]): readonly Ability[] {
  const exilers = abilities.some(speaksOfExiled) ? abilities.filter(exiles) : [];
  if (exilers.length < 2) return abilities;
  return abilities.map((ability) => {
    const partners = partnersOf(ability, exilers);
    if (partners.length === exilers.length) return ability;
    return rewrite(ability, (node) => (node.kind === "exiledWith" ? { ...node, by: textsIn(partners) } : undefined));
  });
}
