// The table's scripts. They know no rules: the server marks what is legal.

// First, so that the others find the cards already in flight when a swap reaches them.
import "./motion.js";
import "./cheer.js";
import "./clock.js";
import "./drag.js";
import "./keys.js";
import "./peek.js";
import "./share.js";
import "./solver.js";
import { COOKIES_BLOCKED, csrfToken } from "./csrf.js";
import { byId, closest, one, removeClasses, say, table } from "./dom.js";
import { on, tableAddress, waiting } from "./queue.js";

if (!csrfToken()) say(COOKIES_BLOCKED);

on("queued", ({ fields }) => ["hint", "verdict", "new"].includes(fields.action) && byId(fields.action)?.classList.add("waiting"));
on("failed", () => removeClasses("waiting"));
on("swapped", () => table().dataset.flights && byId("whole-waste")?.removeAttribute("open"));

// It lies outside the swapped table, whose address changes when a link's game is adopted.
on("swapped", () => one(".bar .i-settings")?.setAttribute("href", `/settings/?back=${encodeURIComponent(tableAddress())}`));

// Another release's markup may not suit these scripts and styles. The game is saved by now.
const { release } = table().dataset;
on("swapped", () => table().dataset.release !== release && !waiting.length && location.reload());

addEventListener("click", ({ target }) => {
  if (target === byId("backdrop")) one("#panel [value=cancel]")?.click();
  if (!closest(target, "#talon")) byId("whole-waste")?.removeAttribute("open");
});
