import "../../../ir/ability.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    gift: true;
  }
}
