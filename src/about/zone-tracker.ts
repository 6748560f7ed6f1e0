/** Tracks the zones of the objects that an ability speaks of: a move to a hand is a bounce only from the battlefield. */
import type { Ability } from "../ir/ability.ts";
import type { Cost } from "../ir/cost.ts";
import type { Effect } from "../ir/effect.ts";
import type { Filter } from "../ir/filter.ts";
import type { TargetSlot } from "../ir/instructions.ts";
import type { Pattern } from "../ir/pattern.ts";
import type { Selector } from "../ir/selector.ts";
import type { Zone } from "../ir/terms.ts";

/** "blinked" is exile, for what this same ability sent there from the battlefield. */
export type Place = Zone | "blinked";

const TO_GRAVEYARD: ReadonlySet<unknown> = new Set(["destroy", "sacrifice", "discard", "mill"]);

/** Follows one ability's instructions in order. A place that can't be told is left out, never guessed. */
export class ZoneTracker {
  targets: readonly TargetSlot[] = [];
  #known = new Map<string, readonly Place[]>();
  /** Names for what has a key already. */
  readonly #aliases = new Map<string, string>();
  readonly #arrivals = new Map<Effect, readonly Place[]>();

  /** `enchanted` is what the card's enchant ability allows. `declared` gives the `zones` of a mechanic's kind. */
  constructor(
    ability: Ability,
    enchanted: Filter | undefined,
    private readonly declared: (node: Selector | Filter, tracker: ZoneTracker) => readonly Place[],
  ) {
    const zones = "zones" in ability ? ability.zones : undefined;
    this.#known.set("self", ability.kind === "spell" ? [] : (zones ?? ["battlefield"]));
    this.#known.set("attached", enchanted ? this.fitting(enchanted) : ["battlefield"]);
    if (ability.kind === "triggered") this.after(ability.event);
  }

  of(selector: Selector): readonly Place[] {
    const known = this.#known.get(this.#keyOf(selector) ?? "");
    if (known) return known;
    switch (selector.kind) {
      case "target":
        return this.targets.slice(selector.slot, selector.slot + 1).flatMap(({ filter }) => this.fitting(filter));
      case "each":
      case "choose":
        return this.fitting(selector.filter);
      case "bind":
      case "among":
        return this.of(selector.of);
      case "union":
        return selector.of.flatMap((part) => this.of(part));
      case "topOfLibrary":
        return ["library"];
      case "grantor":
        return ["battlefield"];
      default:
        return this.declared(selector, this);
    }
  }

  fitting(filter: Filter): readonly Place[] {
    switch (filter.kind) {
      case "in":
        return [filter.zone];
      case "spell":
        return ["stack"];
      case "is":
        return this.of(filter.of);
      case "or":
        return filter.of.flatMap((part) => this.fitting(part));
      case "and":
        return filter.of.map((part) => this.fitting(part)).find((places) => places.length > 0) ?? [];
      default:
        return this.declared(filter, this);
    }
  }

  put(selector: Selector, places: readonly Place[]): void {
    const key = this.#keyOf(selector);
    if (key) this.#known.set(key, places);
  }

  name(name: string, places: readonly Place[]): void {
    this.#aliases.delete(name);
    this.put({ kind: "recall", name }, places);
  }

  /** Where what an instruction made or affected is, once it has been followed. */
  outcomeOf(effect: Effect): readonly Place[] {
    if (effect.kind === "move") return this.#arrivals.get(effect) ?? [effect.to];
    if (TO_GRAVEYARD.has(effect.kind)) return ["graveyard"];
    if (effect.kind === "create") return ["battlefield"];
    if (effect.kind === "select") return this.of(effect.of);
    if ("objects" in effect) return this.of(effect.objects);
    return "effect" in effect ? this.outcomeOf(effect.effect) : [];
  }

  /** Follows the move, and gives the places that it starts from. */
  move(effect: Effect<"move">): readonly Place[] {
    const known = this.of(effect.objects);
    const origins = known.includes("blinked") ? known : (effect.from ?? known);
    // A card that passes through exile is still one that came from a graveyard.
    const inExile = origins.map((place) =>
      place === "battlefield" ? "blinked" : place === "graveyard" ? place : "exile",
    );
    const places = effect.to === "exile" && inExile.length > 0 ? inExile : [effect.to];
    this.put(effect.objects, places);
    this.#arrivals.set(effect, places);
    return origins;
  }

  /** Follows each of several alternatives from the present state. Afterwards a thing may be where any of them left it. */
  branch<T>(alternatives: readonly T[], follow: (alternative: T) => void): void {
    const before = this.#known;
    const after = new Map<string, readonly Place[]>();
    for (const alternative of alternatives) {
      this.#known = new Map(before);
      follow(alternative);
      for (const [key, places] of this.#known) after.set(key, [...new Set([...(after.get(key) ?? []), ...places])]);
    }
    this.#known = after;
  }

  afterPaying(cost: Cost): void {
    for (const part of cost) {
      const effect = part.kind === "action" ? part.effect : undefined;
      if (effect?.kind === "move") this.move(effect);
      if (effect?.kind === "sacrifice" || effect?.kind === "discard") this.put(effect.objects, ["graveyard"]);
    }
  }

  /** Notes where an event leaves what it is about (603.6). */
  after(event: Pattern): void {
    if ("of" in event) {
      for (const inner of [event.of].flat().reverse()) this.after(inner);
      return;
    }
    if (event.kind !== "moves") {
      this.name("object", event.kind === "casts" ? ["stack"] : event.kind === "draws" ? ["hand"] : ["battlefield"]);
      this.name("other", event.kind === "targeted" ? ["stack"] : ["battlefield"]);
      return;
    }
    const places: readonly Place[] = event.to ?? (TO_GRAVEYARD.has(event.verb) ? ["graveyard"] : []);
    this.name("object", places);
    if (event.object.kind === "is") this.put(event.object.of, places);
  }

  #keyOf(selector: Selector): string | undefined {
    switch (selector.kind) {
      case "bind": {
        const key = this.#keyOf(selector.of) ?? `name ${selector.name}`;
        this.#aliases.set(selector.name, key);
        return key;
      }
      case "recall":
        return this.#aliases.get(selector.name) ?? `name ${selector.name}`;
      case "target":
        return `target ${selector.slot}`;
      default:
        return selector.kind === "self" || selector.kind === "attached" ? selector.kind : undefined;
    }
  }
}
