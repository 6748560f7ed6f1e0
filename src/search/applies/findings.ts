import type { RuleNumber } from "../../rules/numbers.ts";
import type { Place } from "./applied-rule.ts";

export type Cited = RuleNumber | readonly RuleNumber[];

/** The rules found so far, each with the places that bring it in. */
export class Findings {
  readonly places = new Map<RuleNumber, Place[]>();

  add(cited: Cited, place: Place): void {
    for (const number of typeof cited === "string" ? [cited] : cited) {
      const places = this.places.get(number) ?? [];
      const overlaps = ({ face, field, start, end }: Place): boolean =>
        face === place.face && field === place.field && start < place.end && place.start < end;
      if (!places.some(overlaps)) this.places.set(number, [...places, place]);
    }
  }
}
