import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 714.2b */
    chapter: { number: number };
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 714.3b */
    readAhead: NoFields;
  }
}
