import "../../../ir/ability.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    bestow: true;
  }
}
