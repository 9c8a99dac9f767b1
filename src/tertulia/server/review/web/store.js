// What the server knows, and the changes that are sent to it.

import { request } from "../static/api.js";
import { words } from "./words.js";

export const get = async (path) => (await request("GET", path)).json();
export const reason = (failure) => (failure.status && failure.message) || words.offline;

/** The answer of `api/state`. `listeners` are awaited, in order, whenever it may have changed. */
export const store = { state: await get("state"), listeners: [], isSaving: false };

export const nameOf = (id) => store.state.characters.find((character) => character.id === id)?.name;

let refreshing = Promise.resolve();

/** Refreshes take turns, so that a slow one never draws over a later one. */
export function refresh() {
  const run = async () => {
    store.state = await get("state");
    for (const listener of store.listeners) await listener();
  };
  return (refreshing = refreshing.then(run, run));
}

/** Resolve once the change is saved and on show. With no `change`, undo the latest. */
export async function save(change) {
  store.isSaving = true;
  try {
    await request("POST", change ? "changes" : "undo", { body: change });
    await refresh();
  } finally {
    store.isSaving = false;
  }
}
