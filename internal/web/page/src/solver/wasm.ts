// The solver of the static site: WebAssembly in web workers. A busy worker hears
// no message, so a search is stopped by ending its worker.

import type { Transport } from "./protocol";

/** How long, in milliseconds, unwanted work may go on, in the hope that its worker can be kept. */
const grace = 250;
/** A worker that took longer than this is not kept, since WebAssembly never gives memory back. */
const reuseBelow = 3000;
const maxIdle = 2;

const idle: Worker[] = [];
let compiled: Promise<WebAssembly.Module> | undefined;

function start(program: WebAssembly.Module): Worker {
  const worker = new Worker("worker.js");
  worker.postMessage(program);
  return worker;
}

export const askWasm: Transport = async (request, signal, take) => {
  compiled ??= WebAssembly.compileStreaming(fetch("xsolve.wasm"));
  const program = await compiled;
  signal.throwIfAborted();
  const worker = idle.pop() ?? start(program);
  const started = performance.now();
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  let timer = 0;
  const abort = () => {
    reject(signal.reason);
    timer = setTimeout(() => release(false), grace);
  };
  const release = (sound: boolean) => {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
    if (sound && idle.length < maxIdle && performance.now() - started < reuseBelow) idle.push(worker);
    else worker.terminate();
    if (idle.length === 0) idle.push(start(program));
  };
  signal.addEventListener("abort", abort);
  worker.onmessage = ({ data }: MessageEvent<string | null>) => {
    if (data === null) {
      release(true);
      resolve();
    } else if (!signal.aborted) take(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    release(false);
    reject(new Error("the solver failed, perhaps for lack of memory: xsolve serve can take larger problems"));
  };
  worker.postMessage(request);
  return promise;
};
