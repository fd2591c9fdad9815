// The script of a web worker. Its first message is the compiled solver, and each
// later one a request. It posts the lines of the answer, and then null.

declare function importScripts(url: string): void;
declare function xsolve(request: string, send: (line: string | null) => void): void;
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

importScripts("wasm_exec.js");

async function start(program: WebAssembly.Module): Promise<void> {
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  void go.run(instance).finally(() => reportError(new Error("the solver has ended")));
}

let started = Promise.resolve();

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data === "string") started.then(() => xsolve(data, (line) => postMessage(line))).catch(reportError);
  else started = start(data);
};
