// Requests to the server.

const page = crypto.randomUUID();

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export class Stopped extends Error {
  message = "The studio has stopped. Your work is kept in this tab: start it again, and this page carries on.";
}

// Gives the answer's bytes.
export async function post(name, body, signal) {
  let response, bytes;
  try {
    const headers = { "X-Studio-Page": page };
    response = await fetch(`api/${name}`, { method: "POST", headers, body, signal });
    bytes = new Uint8Array(await response.arrayBuffer());
  } catch (problem) {
    throw signal?.aborted ? problem : new Stopped();
  }
  if (response.ok) return bytes;
  const isOurs = response.headers.get("Content-Type") === "application/json";
  const message = isOurs ? parsed(bytes).error : "The studio failed, and its terminal says why. Undo the last change.";
  throw new Refusal(message, response.status);
}

export const parsed = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

export const setup = await (await fetch("api/setup")).json();
