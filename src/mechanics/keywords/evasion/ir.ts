export type BasicLandwalk = "plainswalk" | "islandwalk" | "swampwalk" | "mountainwalk" | "forestwalk";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    /** Any that is not for one basic land type. */
    landwalk: true;
    plainswalk: true;
    islandwalk: true;
    swampwalk: true;
    mountainwalk: true;
    forestwalk: true;
  }
}
