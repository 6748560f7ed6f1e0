import type { Cited } from "../../about/site.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import type { Place } from "./applied-rule.ts";

/** The rules found so far, each with the places that bring it in. */
export class Findings {
  readonly places = new Map<RuleNumber, Place[]>();
  readonly #implied = new Set<Place>();

  /** Places are in the order of the text, but words that say a thing come before a keyword that only implies it. */
  add(cited: Cited, place: Place, isImplied = false): void {
    if (isImplied) this.#implied.add(place);
    for (const number of typeof cited === "string" ? [cited] : cited) {
      const places = this.places.get(number) ?? [];
      const overlaps = ({ face, field, start, end }: Place): boolean =>
        face === place.face && field === place.field && start < place.end && place.start < end;
      if (places.some(overlaps)) continue;
      const isLater = (other: Place): boolean =>
        this.#implied.has(other) ||
        (other.face === place.face && other.field === place.field && other.start > place.start);
      const later = isImplied ? -1 : places.findIndex(isLater);
      this.places.set(number, places.toSpliced(later < 0 ? places.length : later, 0, place));
    }
  }
}
