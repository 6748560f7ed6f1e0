/** Drops what could move a terminal's cursor, recolour it or reorder a line. Tabs and line feeds stay. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}
