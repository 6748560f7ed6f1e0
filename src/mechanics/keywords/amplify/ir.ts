import "../../../ir/static.ts";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** `each` counters for each card revealed (702.38a) or permanent sacrificed (702.82a). */
    amplify: { each: number };
  }
}
