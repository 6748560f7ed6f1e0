/** The form in which card names are compared. The data store's index depends on it. */
export function normalizeName(name: string): string {
  return name
    .replace(/[‘’‛ʼ´`′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[®™]/g, "")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .replace(/æ/g, "ae")
    .replace(/œ/g, "oe")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/꞉/g, ":")
    .replace(/\s+/g, " ")
    .replace(/ ?\/+ ?/g, " // ")
    .replace(/ ?, ?/g, ", ")
    .trim();
}
