// Calls the REST API, asking for the token if the server wants one.
import { byId } from "./dom.js";

let signingIn = null;

function signIn() {
  signingIn ??= new Promise((resolve) => {
    byId("token-error").textContent = sessionStorage.token ? "That token was not accepted." : "";
    byId("sign-in").onclose = () => {
      sessionStorage.token = byId("token").value;
      signingIn = null;
      resolve();
    };
    byId("sign-in").showModal();
  });
  return signingIn;
}

/** Gives a successful response, or throws an Error with the server's reason. */
export async function request(method, path, body, accept = "application/json") {
  const token = sessionStorage.token;
  const headers = { Accept: accept, ...(token && { Authorization: `Bearer ${token}` }) };
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(`api/${path}`, { method, headers, body: payload }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  if (response.status === 401) {
    if (token === sessionStorage.token) await signIn();
    return request(method, path, body, accept);
  }
  if (!response.ok) {
    const problem = await response.json().catch(() => ({ detail: response.statusText }));
    throw new Error(problem.detail);
  }
  return response;
}

export const call = async (method, path, body) => (await request(method, path, body)).json();

/** Follows the server's events for good. EventSource is no use here: it cannot send a token. */
export async function follow(onEvent, onOffline) {
  for (;;) {
    try {
      const response = await request("GET", "events", undefined, "text/event-stream");
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
        const messages = (rest + chunk.value).split("\n\n");
        rest = messages.pop();
        for (const message of messages) {
          const event = /^event: (\w+)\ndata: (.*)/s.exec(message);
          if (event) onEvent(event[1], JSON.parse(event[2]));
        }
      }
    } catch (error) {
      console.warn(error);
    }
    onOffline();
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
}
