import "../../../ir/ability.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    rebound: true;
    cipher: true;
    epic: true;
  }
}
