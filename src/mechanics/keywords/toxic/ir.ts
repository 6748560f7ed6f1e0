import "../../../ir/static.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.164a */
    toxic: { amount: number };
  }
}
