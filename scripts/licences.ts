import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The bundled packages' licences ask to travel with their code. */
export function bundledLicences(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  return Array.from(folders, (folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const text = file ? readFileSync(join(folder, file), "utf8") : declaredLicence(folder);
    return `${folder.replace(/^.*node_modules\//, "")}\n\n${text}`;
  }).join("\n\n");
}

/** For a package that ships without its licence's text. */
function declaredLicence(folder: string): string {
  const { license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  if (!license) throw new Error(`${folder} has no licence`);
  return `${license} licence. Author: ${author?.name ?? author ?? "not named"}\n`;
}
