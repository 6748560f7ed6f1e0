// Plain JavaScript without imports from packages: it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

const { packages } = readJson("package-lock.json");
const wanted = Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies });
const isInstalled = (name) =>
  readJson(`node_modules/${name}/package.json`)?.version === packages[`node_modules/${name}`].version;

if (!wanted.every(isInstalled)) {
  console.error("Installing the dependencies...");
  // Through a shell, because npm is a batch file on Windows.
  // "npm install --global" of a git URL builds here with its own settings, and without the tools that the build needs.
  const command =
    "npm ci --global=false --location=project --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund";
  process.exit(spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1);
}
