/** The forms in which cards' words and a query's are compared. */
import { normalizeName } from "../../cards/normalize-name.ts";

/** Without accents, and with the quotation marks and the minus sign that a keyboard has. */
export function typeable(text: string): string {
  if (!/[^\n -~—•]/.test(text)) return text;
  return text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/−/g, "-")
    .replace(/[æÆ]/g, "ae")
    .normalize("NFD")
    .replace(/\p{M}/gu, "");
}

export function foldText(text: string): string {
  return typeable(text).toLowerCase();
}

/** A name without its punctuation. A hyphen becomes `hyphen`, since people type both "Lim Dul" and "Limdul". */
export function foldName(name: string, hyphen: " " | "" = " "): string {
  return normalizeName(name)
    .replace(/['",.:;!?¡]/g, "")
    .replaceAll("-", hyphen)
    .replace(/ +/g, " ")
    .trim();
}

/** 207.2a */
export function withoutReminders(text: string): string {
  return text.replace(/ ?\((?:[^()]|\([^()]*\))*\)/g, "").replace(/^\s+| +$/gm, "");
}
