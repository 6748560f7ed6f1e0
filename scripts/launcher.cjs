#!/usr/bin/env node
/**
 * Starts the bundled command line from V8's code cache, since compiling the bundle takes longer than playing a scenario.
 * The build writes the cache. Another version of Node rejects it, and compiles the bundle as usual.
 */
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const bundle = join(__dirname, "bundle.js");
const cache = join(__dirname, "bundle.cache");

function start(cachedData) {
  const script = new Script(`(function (require, __filename) {${readFileSync(bundle, "utf8")}\n})`, {
    filename: bundle,
    cachedData,
  });
  script.runInThisContext()(require, bundle);
  return script;
}

const cached = () => (existsSync(cache) ? readFileSync(cache) : undefined);

/** Runs the command in `process.argv`, and then adds all the code that it needed to the cache. */
exports.writeCache = () => {
  const script = start(cached());
  process.on("exit", () => writeFileSync(cache, script.createCachedData()));
};

if (require.main === module) start(cached());
