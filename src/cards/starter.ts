import type { PrintedCard } from "./printed.ts";

/** The cards that are known before any import. */
export const starterCards: readonly PrintedCard[] = [
  { name: "Plains", type_line: "Basic Land — Plains" },
  { name: "Island", type_line: "Basic Land — Island" },
  { name: "Swamp", type_line: "Basic Land — Swamp" },
  { name: "Mountain", type_line: "Basic Land — Mountain" },
  { name: "Forest", type_line: "Basic Land — Forest" },
  { name: "Wastes", type_line: "Basic Land", oracle_text: "{T}: Add {C}." },
];
