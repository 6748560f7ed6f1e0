/** Reads a card's abilities for the terms that it is searched by. */

import type { CostTerm, EventTerm } from "../../about/about.ts";
import { isInstructions, isModal } from "../../about/described.ts";
import { changingCost } from "../../about/kinds/casting.ts";
import { ZoneTracker } from "../../about/zone-tracker.ts";
import { KEYWORDS } from "../../compile/keywords.ts";
import type { Ability } from "../../ir/ability.ts";
import type { Cost, CostPart } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import { isKind, walk } from "../../ir/node.ts";
import type { Pattern } from "../../ir/pattern.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Static } from "../../ir/static.ts";
import { isAbility } from "../../oracle/tree.ts";
import { listed } from "../kinds.ts";
import type { Meaning } from "./vocabulary.ts";

/**
 * Fields that hold nothing that the card does: descriptions and conditions, what a token is like (a card
 * that makes a Clue does not draw), and the halves of a Room or a flip card, which are read as faces.
 */
const UNREAD: ReadonlySet<string> = new Set(
  "event cause condition interveningIf onlyIf made targets tokens clue as faceDown listed writtenIn doors top bottom".split(
    " ",
  ),
);

const isCost = (field: string, value: unknown): value is Cost =>
  (field === "cost" || field === "additional") && Array.isArray(value);

/** A tax on other players is no cost of the card's. */
function isOwnCost(holder: object): boolean {
  if (isKind<Effect<"unless">>(holder, "unless")) return holder.payer.kind === "you" || holder.payer.kind === "actor";
  return !isKind(holder, "combatCost") && !("change" in holder);
}

function eventTerms(pattern: Pattern, zones: ZoneTracker): EventTerm[] {
  const inner = "of" in pattern ? [pattern.of].flat() : [];
  return [...listed(pattern, (facts) => facts.events, zones), ...inner.flatMap((each) => eventTerms(each, zones))];
}

function partsOf(node: CostPart | Effect): readonly (CostPart | Effect)[] {
  if (node.kind === "pay") return node.cost;
  if (node.kind === "sequence" || node.kind === "simultaneously") return node.effects;
  if (node.kind === "either") return node.options.map(({ effect }) => effect);
  return "effect" in node ? [node.effect] : [];
}

function costTerms(node: CostPart | Effect, zones: ZoneTracker): CostTerm[] {
  return [...listed(node, (facts) => facts.cost, zones), ...partsOf(node).flatMap((part) => costTerms(part, zones))];
}

class Reader {
  readonly found = new Set<Meaning>();
  readonly #enchanted: Filter | undefined;

  constructor(enchanted: Filter | undefined) {
    this.#enchanted = enchanted;
  }

  ability(ability: Ability): void {
    // 604.3: nobody searches for what defines a power or toughness of *.
    if (ability.kind === "keyword" ? KEYWORDS.get(ability.keyword)?.isSearchedByName : "defining" in ability) return;
    const zones = new ZoneTracker(ability, this.#enchanted, (node, tracker) =>
      listed(node, (facts) => facts.zones, tracker),
    );
    if (ability.kind === "triggered")
      for (const event of eventTerms(ability.event, zones)) this.found.add(`trigger:${event}`);
    if (ability.kind === "activated") {
      for (const change of ability.costChanges ?? []) this.found.add(`does:${changingCost(change)}`);
    }
    this.#node(ability, zones);
  }

  #read(value: unknown, zones: ZoneTracker): void {
    if (typeof value !== "object" || value === null) return;
    if (isAbility(value)) this.ability(value);
    else if (isKind<Effect<"delayed">>(value, "delayed")) this.#delayed(value, zones);
    else if (isKind<Effect<"if">>(value, "if") && value.otherwise) this.#any([value.ifSo, value.otherwise], zones);
    else if (isKind<Effect<"either">>(value, "either")) this.#any(value.options, zones);
    else if (isKind<Effect<"may">>(value, "may")) this.#any([value.effect, undefined], zones);
    else if (isModal(value)) this.#any(value.modes, zones);
    else this.#node(value, zones);
  }

  #any(alternatives: readonly unknown[], zones: ZoneTracker): void {
    zones.branch(alternatives, (alternative) => this.#read(alternative, zones));
  }

  #node(node: object, zones: ZoneTracker): void {
    if (isInstructions(node) && node.targets.length > 0) zones.targets = node.targets;
    if (isKind<Selector<"bind">>(node, "bind")) zones.put(node, zones.of(node));
    if (isKind<Effect<"forEach">>(node, "forEach")) zones.name(node.name, zones.of(node.of));
    if (isKind<Static<"replace">>(node, "replace")) {
      for (const event of eventTerms(node.event, zones)) this.found.add(`replaces:${event}`);
    }
    if (isKind(node, "raiseShield")) this.found.add("replaces:damage");
    for (const term of listed(node, (facts) => facts.does, zones)) this.found.add(`does:${term}`);
    this.#fields(node, zones);
    if (isKind<Effect<"remember">>(node, "remember")) zones.name(node.name, zones.outcomeOf(node.effect));
  }

  #fields(holder: object, zones: ZoneTracker): void {
    for (const [field, value] of Object.entries(holder)) {
      if (!isCost(field, value)) {
        if (!UNREAD.has(field)) this.#read(value, zones);
      } else if (isOwnCost(holder)) {
        for (const payment of value.flatMap((part) => costTerms(part, zones))) this.found.add(`cost:${payment}`);
        zones.afterPaying(value);
      }
    }
  }

  /** "At the beginning of the next end step" only says when the rest of an effect happens. */
  #delayed({ ability }: Effect<"delayed">, zones: ZoneTracker): void {
    const isLater =
      ability.event.kind === "stepBegins" || (ability.event.kind === "while" && ability.event.of.kind === "stepBegins");
    if (!isLater) {
      for (const event of eventTerms(ability.event, zones)) this.found.add(`trigger:${event}`);
      zones.after(ability.event);
    }
    this.#read(ability.body, zones);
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
