// Keeping a release. Each has a cache of its own, and the old one goes only when the new is whole.

import { compile, libraryAddress, network } from "./python.js";

/** @typedef {import("./python.js").Release} Release */

const RUNTIME_FILES = ["pyodide.asm.wasm", "python_stdlib.zip"];

/** @type {(cache: Cache, addresses: string[]) => Promise<void>} */
async function download(cache, addresses) {
  // One at a time, so that taps always find the connection free.
  for (const address of addresses) {
    if (await cache.match(address, { ignoreVary: true })) continue;
    const response = await network(address, { priority: "low" });
    if (!response.ok) throw new Error(`${address} gave ${response.status}`);
    await cache.put(address, response);
  }
}

/** @type {(release: Release, load: import("./python.js").Loader) => Promise<void>} */
export async function storeRelease(release, load) {
  const pack = await caches.open(release.packCache);
  await download(await caches.open(release.runtimeCache), RUNTIME_FILES.map((name) => release.runtime + name));
  await download(pack, [release.site, release.shell, ...release.files]);
  await pack.put(libraryAddress(release), await compile(release, load));
  await pack.delete(release.site, { ignoreVary: true });
}

/** @param {Release} release */
export async function dropOtherReleases(release) {
  const others = (await caches.keys()).filter((name) => ![release.packCache, release.runtimeCache].includes(name));
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @type {(release: Release, address: string) => Promise<Response | undefined>} */
export const fromPack = (release, address) => caches.match(address, { cacheName: release.packCache, ignoreVary: true });
