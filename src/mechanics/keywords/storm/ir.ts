import "../../../ir/ability.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    storm: true;
    gravestorm: true;
    demonstrate: true;
  }
}
