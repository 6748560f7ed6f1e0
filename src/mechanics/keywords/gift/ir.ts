import "../../actions/keyword-action/ir.ts";

declare module "../../actions/keyword-action/ir.ts" {
  interface KeywordActions {
    "give a gift": true;
  }
}
