/** In an exported site, this answers what the server's API would. */
import { lookUpCard, lookUpRule } from "../../src/site/lookups.ts";
import { data } from "./data.ts";
import { expose } from "./expose.ts";

const lookups = {
  card: ({ name }: { readonly name: string }) => lookUpCard(data, name),
  rule: ({ q, search }: { readonly q: string; readonly search?: boolean }) => lookUpRule(data, q, search),
};

export type Lookups = typeof lookups;

expose(lookups);
