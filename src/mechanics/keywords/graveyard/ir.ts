declare module "../../../ir/ability.ts" {
  interface Keywords {
    dredge: true;
    embalm: true;
    encore: true;
    eternalize: true;
    recover: true;
    unearth: true;
  }
}

export {};
