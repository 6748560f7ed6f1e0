export { isManaAbility } from "../mana/abilities.ts";
export type { Bill } from "../mana/bill.ts";
export { payMana, whyNotPayMana } from "../mana/pay.ts";
export { resolveManaAbility } from "../mana/resolve.ts";
