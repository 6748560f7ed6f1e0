import "../../../ir/ability.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    evoke: true;
    dash: true;
    blitz: true;
    impending: true;
    overload: true;
    awaken: true;
    emerge: true;
    surge: true;
    spectacle: true;
    prowl: true;
    freerunning: true;
    "web-slinging": true;
    offering: true;
  }
}
