import type { Cited } from "../../about/site.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import type { Place } from "./applied-rule.ts";

/** The rules found so far, each with the places that bring it in. */
export class Findings {
  readonly places = new Map<RuleNumber, Place[]>();
  readonly #implied = new Set<Place>();

  /** Words that say a thing come before a keyword that only implies it. */
  add(cited: Cited, place: Place, isImplied = false): void {
    if (isImplied) this.#implied.add(place);
    for (const number of typeof cited === "string" ? [cited] : cited) {
      const places = this.places.get(number) ?? [];
      const overlaps = ({ face, field, start, end }: Place): boolean =>
        face === place.face && field === place.field && start < place.end && place.start < end;
      if (places.some(overlaps)) continue;
      const firstImplied = isImplied ? -1 : places.findIndex((each) => this.#implied.has(each));
      this.places.set(number, places.toSpliced(firstImplied < 0 ? places.length : firstImplied, 0, place));
    }
  }
}
