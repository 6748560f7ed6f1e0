/** Reads a card's abilities for the terms that it is searched by. */
import type { Ability, KeywordName } from "../../ir/ability.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import { isKind, walk } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Static } from "../../ir/static.ts";
import { changingCost, deedsOf } from "./deeds.ts";
import { happeningsOf } from "./happenings.ts";
import { paymentsOf } from "./payments.ts";
import type { Meaning } from "./vocabulary.ts";
import { Whereabouts } from "./whereabouts.ts";

/**
 * Fields that hold nothing that the card does: descriptions and conditions, what a token is like (a card
 * that makes a Clue does not draw), and the halves of a Room or a flip card, which are read as faces.
 */
const UNREAD: ReadonlySet<string> = new Set(
  "event cause condition interveningIf onlyIf made targets tokens clue as faceDown listed writtenIn doors top bottom".split(
    " ",
  ),
);

/** Nobody who looks for counterspells means ward, or for cards that prevent damage, protection. `kw:` finds these. */
// biome-ignore format: a list of names
const UNREAD_KEYWORDS: ReadonlySet<KeywordName> = new Set([
  "ward", "protection", "defender", "flying", "menace", "fear", "intimidate", "shadow", "skulk", "horsemanship",
  "landwalk", "plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk", "changeling", "devoid",
]);

const isAbility = (node: object): node is Ability =>
  "text" in node && ["spell", "activated", "triggered", "static", "keyword"].some((kind) => isKind(node, kind));
const isInstructions = (node: object): node is Instructions => "effect" in node && "targets" in node;
const isModal = (node: object): node is Modal => "modes" in node;
const isCost = (field: string, value: unknown): value is Cost =>
  (field === "cost" || field === "additional") && Array.isArray(value);

/** A tax on other players is no cost of the card's. */
function isOwnCost(holder: object): boolean {
  if (isKind<Effect<"unless">>(holder, "unless")) return /^(you|actor)$/.test(holder.payer.kind);
  return !isKind(holder, "combatCost") && !("change" in holder);
}

class Reader {
  readonly found = new Set<Meaning>();
  readonly #enchanted: Filter | undefined;

  constructor(enchanted: Filter | undefined) {
    this.#enchanted = enchanted;
  }

  ability(ability: Ability): void {
    // 604.3: a star in the corner sets nothing that a player would search for.
    if (ability.kind === "keyword" ? UNREAD_KEYWORDS.has(ability.keyword) : "defining" in ability) return;
    if (ability.kind === "triggered")
      for (const event of happeningsOf(ability.event)) this.found.add(`trigger:${event}`);
    if (ability.kind === "activated") {
      for (const change of ability.costChanges ?? []) this.found.add(`does:${changingCost(change)}`);
    }
    this.#fields(ability, new Whereabouts(ability, this.#enchanted));
  }

  #read(value: unknown, where: Whereabouts): void {
    if (typeof value !== "object" || value === null) return;
    if (isAbility(value)) this.ability(value);
    else if (isKind<Effect<"delayed">>(value, "delayed")) this.#delayed(value, where);
    else if (isKind<Effect<"if">>(value, "if") && value.otherwise) this.#any([value.ifSo, value.otherwise], where);
    else if (isKind<Effect<"either">>(value, "either")) this.#any(value.options, where);
    else if (isKind<Effect<"may">>(value, "may")) this.#any([value.effect, undefined], where);
    else if (isModal(value)) this.#any(value.modes, where);
    else this.#node(value, where);
  }

  #any(alternatives: readonly unknown[], where: Whereabouts): void {
    where.branch(alternatives, (alternative) => this.#read(alternative, where));
  }

  #node(node: object, where: Whereabouts): void {
    if (isInstructions(node) && node.targets.length > 0) where.targets = node.targets;
    if (isKind<Selector<"bind">>(node, "bind")) where.put(node, where.of(node));
    if (isKind<Effect<"forEach">>(node, "forEach")) where.name(node.name, where.of(node.of));
    if (isKind<Static<"replace">>(node, "replace")) {
      for (const event of happeningsOf(node.event)) this.found.add(`replaces:${event}`);
    }
    if (isKind(node, "raiseShield")) this.found.add("replaces:damage");
    if ("kind" in node && typeof node.kind === "string") {
      for (const deed of deedsOf({ ...node, kind: node.kind }, where)) this.found.add(`does:${deed}`);
    }
    this.#fields(node, where);
    if (isKind<Effect<"remember">>(node, "remember")) where.name(node.name, where.outcomeOf(node.effect));
  }

  #fields(holder: object, where: Whereabouts): void {
    for (const [field, value] of Object.entries(holder)) {
      if (!isCost(field, value)) {
        if (!UNREAD.has(field)) this.#read(value, where);
      } else if (isOwnCost(holder)) {
        for (const payment of value.flatMap(paymentsOf)) this.found.add(`cost:${payment}`);
        where.afterPaying(value);
      }
    }
  }

  /** "At the beginning of the next end step" only says when the rest of an effect happens. */
  #delayed({ ability }: Effect<"delayed">, where: Whereabouts): void {
    const isLater =
      ability.event.kind === "stepBegins" || (ability.event.kind === "while" && ability.event.of.kind === "stepBegins");
    if (!isLater) {
      for (const event of happeningsOf(ability.event)) this.found.add(`trigger:${event}`);
      where.after(ability.event);
    }
    this.#read(ability.body, where);
  }
}

export function meaningsOf(abilities: readonly Ability[]): Meaning[] {
  let enchanted: Filter | undefined;
  walk(
    abilities.filter((ability) => ability.kind === "keyword"),
    (node) => {
      if (isKind<Static<"enchant">>(node, "enchant")) enchanted ??= node.filter;
    },
  );
  const reader = new Reader(enchanted);
  for (const ability of abilities) reader.ability(ability);
  return [...reader.found].sort();
}
