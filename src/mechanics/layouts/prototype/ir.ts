export {};

declare module "../../../ir/ability.ts" {
  interface Keywords {
    prototype: true;
  }
}
