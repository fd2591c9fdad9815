// Times the solver of the static site on the puzzle in a file, as iss.mjs times its peer.
//
//	node wasm.mjs SITE FILE
//
// The seconds leave out loading and reading, but not setting up the solver.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const [site, file] = process.argv.slice(2);
await import(pathToFileURL(resolve(site, 'wasm_exec.js')));
const go = new Go();
go.run((await WebAssembly.instantiate(readFileSync(join(site, 'xsolve.wasm')), go.importObject)).instance);

xsolve(JSON.stringify({ version: 1, verb: 'count', limit: 2, text: readFileSync(file, 'utf8') }), (line) => {
  const { result, error } = JSON.parse(line);
  if (result) console.log(JSON.stringify({ count: Number(result.count), seconds: result.seconds }));
  if (error) console.error(error.message);
  if (result || error) process.exit(error ? 1 : 0);
});
