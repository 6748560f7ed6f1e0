import type { Passage } from "../../about/passage.ts";
import { type Face, Site, type Step, wordingOf } from "../../about/site.ts";
import type { Ability } from "../../ir/ability.ts";
import { isAbility, isBranch } from "../../oracle/tree.ts";
import { ABOUT, factsOf } from "../kinds.ts";

const FOR_RECORDS = ABOUT.flatMap(({ records }) => records ?? []);

/** Fields that hold a whole set of characteristics: another face, or what the object would be. */
const OTHER_FACES: ReadonlySet<string> = new Set(["as", "faceDown", "doors", "top", "bottom", "clue", "writtenIn"]);

/** Gift and haunt hold both what they mean on a permanent and what they mean on an instant or sorcery. */
const suits = (ability: Ability, { isSpell }: Face): boolean =>
  ability.kind === "spell"
    ? isSpell
    : !isSpell || ability.kind === "keyword" || ability.zones !== undefined || "defining" in ability;

/** The text of an anchor word (614.12c) is only that word, and its ability is printed after it. */
const wordsOf = (text: string, { passage, ability, face }: Site): Passage | undefined =>
  passage.part(text) ?? (ability.rule === "614.12c" ? face.text.part(text) : undefined);

/** Cites the rules of the node's kind and of its wording, but not those of the nodes that it holds. */
export function citeNode(node: object, at: Site): void {
  for (const { page } of factsOf(node)) {
    if (typeof page === "function") page(node, at);
    else if (page) at.cite(page);
  }
  const { cites } = wordingOf(node);
  if (cites) at.quote(cites);
}

function visit(value: unknown, outer: Site, path: readonly Step[]): void {
  if (Array.isArray(value)) for (const item of value) visit(item, outer, path);
  if (!isBranch(value)) return;
  // The text of a cost's option is only its label.
  const printed =
    typeof value.text === "string" && !("cost" in value && path.at(-1)?.key === "options")
      ? wordsOf(value.text, outer)
      : undefined;
  const ability = isAbility(value) ? value : undefined;
  const holder = path.at(-1);
  const inKeyword = holder?.node.kind === "keyword";
  // The abilities of a predefined token are not the card's words. The token's own rule has them.
  if (ability && !printed && holder?.key === "abilities" && !inKeyword && ability.kind !== "keyword") return;
  if (ability && inKeyword && outer.isOwn && !suits(ability, outer.face)) return;
  const passage = printed ?? outer.passage;
  const isImplied = ability
    ? !printed || (passage.text === outer.passage.text && path.some(({ node }) => node.kind === "keyword"))
    : outer.isImplied;
  const own = ability ? [...path, { node: value, key: "" }] : path;
  const at = new Site(outer.face, passage, ability ?? outer.ability, own, isImplied, value);
  // The text of a delayed or reflexive ability leaves out when it triggers.
  const around = new Site(outer.face, outer.passage, at.ability, own, isImplied, value);
  const isDelayed = holder?.node.kind === "delayed" && ability !== undefined;
  const site = isDelayed || value.kind === "reflexive" ? around : at;
  citeNode(value, site);

  for (const cite of FOR_RECORDS) cite(value, at);
  for (const key in value) {
    const child = value[key];
    if (typeof child !== "object" || OTHER_FACES.has(key)) continue;
    visit(child, key === "event" ? site : at, [...path, { node: value, key }]);
  }
}

/** Cites the rules of an ability that is printed on the face. One that the layout adds has no words, and is passed over. */
export function readAbility(ability: Ability, face: Face): void {
  const passage = face.text.part(ability.text) ?? face.text.lineEndingLike(ability.text);
  if (!passage) return;
  const worded = { ...ability, text: passage.text };
  visit(worded, new Site(face, passage, worded, [], false, worded), []);
}
