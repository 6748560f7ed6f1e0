import "../../../ir/ability.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    flashback: true;
    "jump-start": true;
    retrace: true;
    escape: true;
    harmonize: true;
    mayhem: true;
  }
}
