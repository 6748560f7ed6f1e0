export {};

declare module "../../../ir/ability.ts" {
  interface Keywords {
    absorb: true;
    afterlife: true;
    extort: true;
    increment: true;
    ingest: true;
    persist: true;
    poisonous: true;
    prowess: true;
    soulshift: true;
    undying: true;
  }
}
