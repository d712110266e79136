// Calls to the staff routes, with the key that this tab holds.

import { Problem } from "../../api.js";
import { inTab } from "../../site.js";

const PATIENCE_MS = 35_000; // the gateway gives up after 30 seconds

export const key = inTab("staff-key");

/** The response, if it is a success. A refused key locks the desk. */
export async function request(method, path, { query = {}, body } = {}) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value || value === 0));
  const response = await fetch(`staff/${path}?${given}`, {
    method,
    headers: { Authorization: `Bearer ${key.get()}` },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  if (response?.ok) return response;
  if (response?.status === 401) dispatchEvent(new Event("key-refused"));
  const problem = await response?.json().catch(() => null);
  // The store's own words are for programs, and speak of a header that the desk does not need.
  if (problem?.code && problem.code !== "store_unavailable") throw new Problem(problem.code, problem.detail);
  throw new Problem("unreachable", "The server did not answer. It is safe to try again.");
}

export const get = async (path, query) => (await request("GET", path, { query })).json();
export const send = async (method, path, body, query) => (await request(method, path, { body, query })).json();
