/* Generated from internal/web/page by "npm run build". DO NOT EDIT. */
"use strict";(()=>{importScripts("wasm_exec.js");async function o(e){let s=new Go,t=await WebAssembly.instantiate(e,s.importObject);s.run(t).finally(()=>reportError(new Error("the solver has ended")))}var r=Promise.resolve();
self.onmessage=({data:e})=>{typeof e=="string"?r.then(()=>xsolve(e,s=>postMessage(s))).catch(reportError):r=o(e)};})();
