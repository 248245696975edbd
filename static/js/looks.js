// Blocks the first paint, so that a cached page appears in the player's own theme.

document.documentElement.dataset.script = "";
for (const [, key, value] of (document.cookie.match(/(?:^|; )settings=([^;~]*)/)?.[1] ?? "").matchAll(/\.([a-z]+):([a-z]+)/g)) {
  document.documentElement.setAttribute(`data-${key}`, value);
}
