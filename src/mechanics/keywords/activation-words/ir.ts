import "../../../ir/ability.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    exhaust: true;
    "power-up": true;
    forecast: true;
  }
}
