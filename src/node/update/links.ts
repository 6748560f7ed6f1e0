import * as z from "zod";
import { UserError } from "../../text/user-error.ts";

const bulkList = z.object({ data: z.array(z.unknown()) });
const bulkEntry = z.object({
  type: z.string(),
  jsonl_download_uri: z.string().nullish(),
});

/** The address of one bulk file, from Scryfall's list of them at `listUrl`. */
export function bulkFileLink(list: string, listUrl: string, type: "default_cards" | "rulings"): string {
  const entries = bulkList.safeParse(parseOrNothing(list)).data?.data ?? [];
  const entry = entries.map((each) => bulkEntry.safeParse(each).data).find((each) => each?.type === type);
  const link = entry?.jsonl_download_uri;
  if (link && URL.canParse(link, listUrl)) return new URL(link, listUrl).href;
  throw new UserError(
    `${listUrl} is not a list of bulk files with a "jsonl_download_uri" for "${type}". ` +
      'Check --bulk-url, or fetch the files yourself and use "judgecall data import".',
  );
}

export function isWebPage(text: string): boolean {
  return text.trimStart().startsWith("<");
}

/** The address of the rules' text file, whose name changes with each edition, from the page that links to it. */
export function rulesLink(page: string, pageUrl: string): string {
  const links = Array.from(page.matchAll(/href\s*=\s*["']([^"'<>]+\.txt(?:\?[^"'<>]*)?)["']/gi), ([, link = ""]) =>
    link.replaceAll("&amp;", "&"),
  );
  const link = links.find((each) => /comp.{0,3}rules/i.test(each)) ?? links[0];
  if (link && URL.canParse(link, pageUrl)) return new URL(link, pageUrl).href;
  throw new UserError(`${pageUrl} has no link to a .txt file of the rules. Give that file's address with --rules-url.`);
}

function parseOrNothing(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
