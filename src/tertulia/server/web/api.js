// Requests to the server that these files came from.

export const server = new URL("..", import.meta.url);

// An error that comes in a stream has no status of its own.
const STATUSES = { foreign_session: 403, invalid_input: 422, overloaded: 503 };

/** A request that failed. `status` is 0 when no whole answer came, and `wait` is in seconds. */
export class Failure extends Error {
  constructor(status, message, wait) {
    super(message);
    Object.assign(this, { status, wait });
  }
}

export async function request(method, path, { body, token, secret, signal } = {}) {
  const headers = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (secret) headers["X-Session-Secret"] = secret;
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(new URL(`api/${path}`, server), { method, headers, body, signal }).catch(() => {
    throw new Failure(0);
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => null);
  throw new Failure(response.status, problem?.error?.message, Number(response.headers.get("Retry-After")));
}

export const getSite = async () => (await request("GET", "site")).json();

/** Yield the events of a stream, up to `done`. One that ends before that is a failure. */
export async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value } = await reader.read().catch(() => ({}));
    if (value === undefined) throw new Failure(0);
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    for (const line of lines.filter((line) => line.startsWith("data:"))) {
      const event = JSON.parse(line.slice(5));
      if (event.type === "error") throw new Failure(STATUSES[event.error.code] ?? 500, event.error.message);
      yield event;
      if (event.type === "done") return;
    }
  }
}
