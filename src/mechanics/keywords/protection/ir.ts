export {};

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It is on the source now, and with `beforeGrant` has been since before what grants the ability was (702.16p). */
    alreadyAttached: { beforeGrant?: true };
  }
}
