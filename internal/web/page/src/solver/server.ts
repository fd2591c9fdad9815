import type { Transport } from "./protocol";

/** Asks `xsolve serve`, which stops the search when the request is aborted. */
export const askServer: Transport = async (body, signal, take) => {
  const response = await fetch("api", { method: "POST", body, signal }).catch(() => {
    signal.throwIfAborted();
    throw new Error("the server does not answer: is xsolve serve still running?");
  });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const [first, ...others] = chunk.value.split("\n");
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? "";
    lines.forEach(take);
  }
};
