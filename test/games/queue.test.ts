import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Redis } from "ioredis";
import { afterEach, beforeEach, expect, it } from "vitest";
import { QUEUE } from "../../src/node/queue/connect.ts";
import { finished, startCli } from "../support/cli.ts";
import { describeNeeding } from "../support/shared.ts";
import { decks, sim } from "../support/sim.ts";

function says(stream, text) {
  let said = "";
  return new Promise((resolve, reject) => {
    stream.on("data", (chunk) => {
      said += chunk;
      if (said.includes(text)) resolve();
    });
    stream.on("end", () => reject(new Error(`It ended without saying "${text}": ${said}`)));
  });
}

describeNeeding("redis-server", !spawnSync("redis-server", ["--version"]).error, "sim through Redis", () => {
  let [children, url, server, redis] = [[], "", null, null];

  function start(...args) {
    const child = startCli([...args, "--redis", url]);
    children.push(child);
    return child;
  }
  const worker = () => start("worker", "--workers", "1");
  const waiting = () => redis.llen(`bull:${QUEUE}:wait`);

  async function waitingSim() {
    const child = start("sim", ...decks(), "--games", "8", "--bot", "quick", "--json");
    const result = finished(child);
    await says(child.stderr, "Waiting for a worker");
    expect(await waiting()).toBe(8);
    return { child, result };
  }

  beforeEach(async () => {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await new Promise((resolve) => probe.close(resolve));
    server = spawn("redis-server", ["--port", `${port}`, "--bind", "127.0.0.1", "--save", ""]);
    children = [server];
    await says(server.stdout, "Ready to accept");
    url = `redis://127.0.0.1:${port}`;
    redis = new Redis(url).on("error", () => {});
  });
  afterEach(() => {
    redis.disconnect();
    for (const child of children) child.kill("SIGKILL");
  });

  it("prints the results so far on SIGTERM, and takes its batches back", async () => {
    const { child, result } = await waitingSim();
    child.kill("SIGTERM");
    const { code, stdout } = await result;
    expect([code, JSON.parse(stdout), await waiting()]).toMatchObject([143, { interrupted: true, games: 0 }, 0]);
  });

  it("leaves only what expires when it is killed, and hands out again what has expired", async () => {
    const { result } = await waitingSim();
    const keys = await redis.keys("*");
    const seconds = await Promise.all(keys.map((key) => redis.ttl(key)));
    expect(seconds.filter((left) => left < 0 || left > 20)).toEqual([]);
    await redis.del(keys.filter((key) => /:[\da-f-]{36}$/.test(key)));
    worker();
    expect(JSON.parse((await result).stdout)).toMatchObject({ games: 8, errors: 0 });
  });

  it("stops sim and worker on Ctrl-C while Redis is down, with no trace", async () => {
    const { child, result } = await waitingSim();
    child.kill("SIGSTOP");
    await redis.flushall();
    const idle = worker();
    const stopped = finished(idle);
    await says(idle.stdout, "Waiting for games");
    server.kill("SIGKILL");
    child.kill("SIGCONT");
    await Promise.all([child, idle].map((each) => says(each.stderr, "is lost").then(() => each.kill("SIGINT"))));
    const onlyWarnings = expect.stringMatching(/^(warning: .*\n)+$/);
    expect(await result).toMatchObject({
      code: 130,
      stdout: expect.stringContaining('"interrupted":true'),
      stderr: onlyWarnings,
    });
    expect(await stopped).toMatchObject({ code: 0, stderr: onlyWarnings });
  });

  it("loses and doubles nothing when a worker is killed in the middle of a batch", async () => {
    const args = [...decks(), "--games", "40", "--seed", "9", "--bot", "quick"];
    const doomed = worker();
    const result = sim([...args, "--redis", url]);
    await says(doomed.stdout, "so far");
    await new Promise((resolve) => setTimeout(resolve, 20));
    doomed.kill("SIGKILL");
    worker();
    expect(await result).toEqual(await sim([...args, "--workers", "1"]));
  });
});
