declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It has abilities with these words. */
    hasQuoted: { texts: readonly string[] };
  }
}
