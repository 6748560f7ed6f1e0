declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.22b */
    bandsWithOther: { quality: Filter };
  }
}
