import "../keyword-action/ir.ts";

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    incubate: true;
  }
}
