declare module "../../actions/keyword-action/ir.ts" {
  interface KeywordActions {
    firebend: true;
  }
}

export {};
