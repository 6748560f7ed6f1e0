/** Renews the record of the public surface. In the diff, a line that goes or changes is a break for somebody. */
import { writeFileSync } from "node:fs";
import { SURFACE_FILES } from "./surface-files.ts";

for (const [path, make] of Object.entries(SURFACE_FILES)) writeFileSync(path, make());
