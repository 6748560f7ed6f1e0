/** Made-up cards, rulings and rules in the shape of the real files. */

export function inventedCard(name: string, fields: Record<string, unknown> = {}): Record<string, unknown> {
  return {
    object: "card",
    oracle_id: `id-${name}`,
    name,
    layout: "normal",
    type_line: "Creature — Newt",
    legalities: { vintage: "legal" },
    ...fields,
  };
}

export function inventedRuling(name: string, published_at: string, comment: string): Record<string, unknown> {
  return { object: "ruling", oracle_id: `id-${name}`, source: "wotc", published_at, comment };
}

export function jsonLines(...records: unknown[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

export const INVENTED_RULES = `Pond Games Complete Rules

These rules are effective as of March 4, 2031.

Contents

1. Ponds
100. Water
101. Newts

Glossary

Credits

1. Ponds

100. Water

100.1. A pond can’t be dry.

100.1a A puddle is no pond. See rule 101.1.
Example: A boot fills with rain.
     It is still a boot.
Example: A bath overflows.

101. Newts

101.1. Newts swim.
     Some also walk.

101.1aa Efts are newts.

Glossary

Eft
A young newt. See rule 101, “Newts.”

Pond
1. Still water.
2. A place for newts.

Credits

Nobody.
`;
