/* Generated from internal/web/page by "npm run build". DO NOT EDIT. */
"use strict";(()=>{var at=t=>t.filter(e=>e!==!1&&e!==void 0);function a(t,e={},...o){let r=document.createElement(t);return r.append(...at(o)),Object.assign(r,e)}function T(t,e={},...o){let r=document.createElementNS("h\
ttp://www.w3.org/2000/svg",t);for(let[n,s]of Object.entries(e))r.setAttribute(n,String(s));return r.append(...at(o)),r}function p(t,...e){t.replaceChildren(...at(e))}function ee(t,e){let o=document.getElementById(
t);if(!(o instanceof e))throw new Error(`the page lacks #${t}`);return o}var de=t=>T("svg",{class:"icon","aria-hidden":"true"},T("use",{href:`#${t}-icon`})),w=(t,e,o="")=>a("button",{type:"button",className:o,
onclick:e},t),$=(t,e,o)=>a("button",{type:"button",className:"quiet square",title:e,ariaLabel:e,onclick:o},de(t)),v=(...t)=>a("p",{className:"note"},...t),it=2e3;function K(t,e){let o=(n,s)=>a("tr",{},
...s.map(i=>a(n,{},i))),r=a("tbody",{},...e.slice(0,it).map(n=>o("td",n)));return a("div",{className:"table",tabIndex:0},a("table",{},a("thead",{},o("th",t)),r),e.length>it&&v(`These are the first ${it}\
 rows of ${e.length}. The command prints them all.`))}var ue=t=>t.target instanceof Element&&t.target.closest("textarea, input:not([type=checkbox], [type=range]), form")!==null,lt=(t,e)=>new DOMPoint(
e.clientX,e.clientY).matrixTransform(t.getScreenCTM()?.inverse()),Re={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]};var F=t=>t.replace(/^(?!xsolve|r\d)./,e=>e.toUpperCase()),J=t=>F(t)+(/[.?!]$/.test(t)?"":"."),z=t=>BigInt(t).toLocaleString("en"),q=(t,e)=>`${z(t)} ${e}${String(t)==="1"?"":"s"}`;function W(t){return t<
.001?"<1 ms":t<1?`${Math.round(t*1e3)} ms`:t<120?`${t.toFixed(t<10?1:0)} s`:t<7200?`${Math.round(t/60)} min`:`${Math.round(t/3600).toLocaleString("en")} h`}var M=t=>J(t instanceof Error?t.message:String(
t));var qo=5e3,Ct=0;function te(t){let e=ee("toast",HTMLElement);e.textContent=t,clearTimeout(Ct),Ct=setTimeout(()=>e.replaceChildren(),qo)}var _=t=>t instanceof DOMException&&t.name==="AbortError";function x(t){
_(t)||te(M(t))}var Pt="#v1=",ct="xsolve-work-v1",_o=1e5,Ko=16<<20,Jo=150;function dt(t){return btoa(Array.from(t,e=>String.fromCharCode(e)).join(""))}async function ut(t){let e=new Blob([JSON.stringify(t)]).stream().
pipeThrough(new CompressionStream("deflate")),o=new Uint8Array(await new Response(e).arrayBuffer());if(!(o.length>_o*3/4))return new URL(Pt+dt(o).replaceAll("+","-").replaceAll("/","_").replaceAll("=",
""),location.href).href}function $t(t){let{text:e,name:o,index:r}=JSON.parse(t);if(typeof e!="string"||typeof o!="string"||typeof r!="number")throw new Error("not a source");return{text:e,name:o,index:r}}
async function Wo(t){let e=Uint8Array.from(atob(t.replaceAll("-","+").replaceAll("_","/")),n=>n.charCodeAt(0)),o=new Blob([e]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(new TextDecoderStream).
getReader(),r="";for(let n=await o.read();!n.done;n=await o.read())if(r+=n.value,r.length>Ko)throw new Error("too large");return $t(r)}async function mt(){if(location.hash.length>1)try{return await Wo(
location.hash.replace(Pt,""))}catch{te("The puzzle in this address is damaged or cut short, so it was not opened.")}try{return $t(localStorage.getItem(ct)??"")}catch{return}}async function Mt(t,e){let o=!0;
try{localStorage.removeItem(ct),localStorage.setItem(ct,JSON.stringify(t))}catch{o=!1}await new Promise(n=>setTimeout(n,Jo));let r=e.aborted?void 0:await ut(t);e.aborted||(history.replaceState(null,"",
r??location.pathname),!r&&!o&&te("This text is too large for the browser to keep: a reload would lose it."))}var A=class{#e;#t=[];constructor(e){this.#e=e}get(){return this.#e}set(e){this.#e=e;for(let o of this.#t)o(e)}watch(e){this.#t.push(e),e(this.#e)}};var me=new A({}),U=new A(void 0),De=new A(!0);function Q(){let t=me.get();return U.get()??(De.get()?t:{...t,digits:void 0,candidates:void 0})}function pe(t){for(let e of[me,U,De])e.watch(()=>t(Q()))}var V=(t,e)=>new Map(
t?.map(o=>[o,e])),oe=t=>Array.isArray(t)?t.map(Number):void 0;var Ot=async(t,e,o)=>{let n=(await fetch("api",{method:"POST",body:t,signal:e}).catch(()=>{throw e.throwIfAborted(),new Error("the server does not answer: is xsolve serve still running?")})).body?.pipeThrough(
new TextDecoderStream).getReader(),s="";for(let i=await n?.read();i?.value!==void 0;i=await n?.read()){let[l,...c]=i.value.split(`
`),d=[s+l,...c];s=d.pop()??"",d.forEach(o)}};var Se=[],Lt;function Nt(t){let e=new Worker("worker.js");return e.postMessage(t),e}var Rt=async(t,e,o)=>{Lt??=WebAssembly.compileStreaming(fetch("xsolve.wasm"));let r=await Lt;e.throwIfAborted();let n=Se.
pop()??Nt(r),s=performance.now(),{promise:i,resolve:l,reject:c}=Promise.withResolvers(),d=0,m=()=>{c(e.reason),d=setTimeout(()=>u(!1),250)},u=h=>{clearTimeout(d),e.removeEventListener("abort",m),h&&Se.
length<2&&performance.now()-s<3e3?Se.push(n):n.terminate(),Se.length===0&&Se.push(Nt(r))};return e.addEventListener("abort",m),n.onmessage=({data:h})=>{h===null?(u(!0),l()):e.aborted||o(h)},n.onerror=
h=>{h.preventDefault(),u(!1),c(new Error("the solver failed, perhaps for lack of memory: xsolve serve can take larger problems"))},n.postMessage(t),i};var Uo=1,Qo=document.documentElement.dataset.solver==="wasm"?Rt:Ot,Te=class extends Error{place;constructor(e,o){super(e),this.place=o}};function Xo(t,e,o){return Number.isInteger(e)&&!Number.isSafeInteger(
e)?o?.source??e:e}async function C(t,e,o={}){let r=o.signal??new AbortController().signal,n=new Error("the answer broke off");if(await Qo(JSON.stringify({version:Uo,verb:t,...e}),r,s=>{let i=JSON.parse(
s,/\d{16}/.test(s)?Xo:void 0);"progress"in i?o.progress?.(i.progress):"solution"in i?o.solution?.(i.solution):n="error"in i?new Te(i.error.message,i.error):i}),r.throwIfAborted(),n instanceof Error)throw n;
return n}var Yo=500,[he,Ve]=[[],[]],Ge=new AbortController,Gt=Promise.resolve(),Dt=Promise.resolve(),f=new A({source:{text:"",name:"",index:1},signal:Ge.signal}),Vt=()=>he.length>0,Ht=()=>Ve.length>0;function Ee(){
let t=f.get();return t.view&&{...t,view:t.view}}var He=()=>f.get().view?.warnings?.filter(({code:t})=>t!=="open-clues")??[];function je(t,e){Ge.abort(),Ge=new AbortController;let{signal:o}=Ge;f.set({source:t,
signal:o,view:e}),!e&&(Gt=C("read",t,{signal:o}).then(({result:r})=>f.set({source:t,signal:o,view:r}),r=>{let n=r instanceof Te?r.place:{};o.aborted||f.set({source:t,signal:o,fault:{...n,message:M(r)}})}))}
function X(t,e){let o=f.get().source;o.text===t.text&&o.name===t.name&&o.index===t.index||(he.push(o),he.splice(0,he.length-Yo),Ve.length=0,je(t,e))}var Be=(t,e="")=>X({text:t,name:e,index:1});function pt(t){
let e=Dt.then(t);return Dt=e.catch(()=>{}),e}function fe(t){return pt(async()=>{await Gt;let e=Ee();if(!e)return;let o=t(e.view),{result:r}=await C("read",{text:o},{signal:e.signal});X({text:r.sudoku?.
yaml||o,name:"",index:1},r)})}function jt(t,e){let o=t.pop();o&&(e.push(f.get().source),je(o))}var ht=()=>pt(()=>jt(he,Ve)),ft=()=>pt(()=>jt(Ve,he));var Fe=class{element;problem;settings;#e=new AbortController;#t=a("div",{className:"body",ariaLive:"polite"});#o=a("footer");constructor(e,o,r){let n=AbortSignal.any([o.signal,this.#e.signal]);this.problem=
{...o,signal:n},this.settings=r;let s=a("header",{},a("h2",{},e),$("close","Close the answer",()=>this.close()));this.element=a("section",{className:"card"},s,this.#t,this.#o),n.addEventListener("abor\
t",()=>{this.element.remove(),U.set(void 0)})}close(){this.#e.abort()}say(...e){p(this.#t,...e)}show(e){this.problem.signal.aborted||U.set(e)}fail=e=>{_(e)||p(this.#o,a("p",{className:"fault",role:"al\
ert"},M(e)))};async ask(e,o={},r){let[n,s]=[new AbortController,performance.now()],[i,l]=[a("progress",{ariaLabel:"Progress"}),v()],c,d=()=>W((performance.now()-s)/1e3),m=setInterval(()=>{c?.done&&(i.
value=c.done);let h=[d(),c?.solutions&&q(c.solutions,"solution"),c?.remaining&&`about ${W(c.remaining)} left`];l.textContent=h.filter(Boolean).join(" \xB7 ")},250),u=w("Stop",()=>n.abort());p(this.#o,
a("div",{className:"progress"},i,u),l),this.element.ariaBusy="true";try{let h=AbortSignal.any([this.problem.signal,n.signal]),g=k=>{c=k},y=await C(e,{...this.problem.source,engine:this.settings.engine,
...o},{signal:h,solution:r,progress:g});return p(this.#o,...this.#r(y)),y}catch(h){if(!n.signal.aborted)throw h;let g=c?.solutions&&c.solutions!=="0"?` It had found ${q(c.solutions,"solution")}.`:"";p(
this.#o,re(`Stopped after ${d()}, before the search was done.${g}`));return}finally{clearInterval(m),this.element.ariaBusy="false"}}#r({result:e,stopped:o}){let{warnings:r=[],engine:n,seconds:s}=e,i=r.
filter(c=>!this.problem.view.warnings?.some(d=>d.message===c.message)),l=[n&&`Engine ${n}`,W(s)].filter(Boolean).join(" \xB7 ");return[o&&re(o),...i.map(c=>re(c.message)),v(l)]}},re=t=>a("p",{className:"\
warning"},J(t)),S=(t,e="")=>a("p",{className:`headline ${e}`},t);var Y=class{element;#e=a("span");#t;#o;constructor(e,o){let r=s=>(s<0?this.#t:this.#o).ariaDisabled!=="true"&&o(s);this.#t=$("back",`Previous ${e}`,()=>r(-1)),this.#o=$("next",`Next ${e}`,()=>r(1));let n=({
key:s})=>{(s==="ArrowLeft"||s==="ArrowRight")&&r(s==="ArrowLeft"?-1:1)};this.element=a("div",{className:"pager",onkeydown:n},this.#t,this.#e,this.#o)}update(e,o,r){this.#e.textContent=e,this.#t.ariaDisabled=
String(!o),this.#o.ariaDisabled=String(!r)}};var ze=1e4,Zo=20,er=6;async function Ae({source:t,view:e,signal:o},r){return e.sudoku?{solution:r,digits:oe(r.solution)}:e.picture?{solution:r,picture:(await C("draw",{...t,solution:r.solution},{signal:o})).
output}:{solution:r}}async function Bt(t){let e=[],o,r=()=>e.length>1&&K(["Found after",t.problem.view.objective??"","Bound"],e.slice(-er)),n=new gt(t);if(t.settings.distinct)return n.start();let s=await t.
ask("solve",{},i=>{o=i,i.cost!==void 0&&(e.push([W(i.seconds),z(i.cost),i.bound===void 0?"":z(i.bound)]),t.say(...Ft(t,i),r()))});o=s?s.result:o,o?.status==="solved"?await n.start(o,r()):t.say(s?.result.
status==="none"?S("No solution","bad"):S("Not known"))}function Ft(t,{cost:e,bound:o,optimal:r}){if(e===void 0)return[];let n=o===void 0?[]:[v(`The best so far. No solution is better than ${z(o)}.`)];
return[S(`${t.problem.view.objective} ${z(e)}`),...r?[v("This is proved to be the best.")]:n]}var gt=class{#e;#t=new Y("solution",e=>this.#u(this.#n+e).catch(this.#e.fail));#o=a("div");#r=new Map;#n=0;#i=0;#s=!1;#a=!1;constructor(e){
this.#e=e}async start(e,o){if(e?this.#l(e):await this.#c(),this.#s||=e?.unique===!0,this.#r.size===0)return this.#e.say(this.#s?S("No solution","bad"):S("Not known"));this.#e.say(this.#t.element,this.#o,
o),await this.#u(0)}#l(e){let o=JSON.stringify(e.solution);this.#r.has(o)||this.#r.set(o,e)}async#c(){let{distinct:e}=this.#e.settings,o=e?ze/10:Math.min(Math.max(Zo,this.#i*5),ze);this.#a=!0;try{let r=await this.#e.
ask("solve",{limit:o,distinct:e},n=>this.#l(n));this.#s=r?.result.complete===!0,(r||e)&&(this.#i=e?ze:o)}finally{this.#a=!1}}get#d(){return!this.#s&&this.#i<ze}async#u(e){e>=this.#r.size&&this.#d&&!this.#a&&
await this.#c();let o=this.#r.size,r=Math.min(e,o-1),n=[...this.#r.values()][r];if(!n)return;this.#n=r;let s=this.#s||o>1?` of ${z(o)}${this.#s?"":"+"}`:"";this.#t.update(this.#s&&o===1?"The only solu\
tion":`Solution ${r+1}${s}`,r>0,r+1<o||this.#d),p(this.#o,...Ft(this.#e,n));let i=await Ae(this.#e.problem,n);r===this.#n&&this.#e.show(i)}};async function zt(t){let{distinct:e}=t.settings,{result:o}=await t.ask("count",{distinct:e})??{};if(!o?.complete||!o.count)return t.say(S("Not known"));t.say(S(q(o.count,"solution")),e&&v("Symmetric o\
nes are counted once."))}async function It(t){let{result:e}=await t.ask("why")??{};if(!e)return;t.say(a("p",{className:"prose"},e.explanation));let o=t.problem.view.sudoku;if(!o)return t.show(e.solution===
void 0?{}:await Ae(t.problem,e));let[r,n]=[oe(e.solution),oe(e.second)];if(!r)return t.show({clues:V(e.core,"clash")});if(!n)return t.show({clues:V(e.spare,"spare")});let s=i=>r[i]!==n[i];t.show({digits:r.
map((i,l)=>s(l)?o.lowest-1:i),candidates:r.map((i,l)=>[i,n[l]??i]),tints:V(o.cells.filter((i,l)=>s(l)),"differ")})}async function qt(t){let{result:e}=await t.ask("minimize")??{};if(!e)return;let{puzzle:o,
removed:r=[],status:n,complete:s}=e;if(!o)return t.say(n==="none"?S("No solution","bad"):S("Not known"));if(r.length===0)return t.say(S(s?"It needs every clue":"Not known"));t.show({clues:V(r,"spare")}),
t.say(S(q(r.length,"spare clue")),v("Without all those that are marked, it still has one solution. It may get much harder."),w("Remove them",()=>fe(()=>o).catch(t.fail),"primary"))}var tr={agree:["The\
 engines agree","good"],disagree:["The engines disagree","bad"],inconclusive:["Too few engines finished",""]};async function _t(t){t.say(v(`${t.problem.view.engines.length} engines take turns, each fo\
r a few seconds at most.`));let{result:e}=await t.ask("check")??{};if(!e)return t.say();let{objective:o}=t.problem.view,r=e.results.map(({engine:n,outcome:s,count:i,complete:l,cost:c,seconds:d,error:m=""})=>[
n,s==="answered"?`${z(i)}${l?"":"+"}`:a("span",{className:"note",title:m},s),...o?[c===void 0?"":z(c)]:[],W(d)]);t.say(S(...tr[e.verdict]),...(e.faults??[]).map(re),K(["Engine","Solutions",...o?[o]:[],
"Time"],r))}function ne(t,e,...o){let r=a("header",{},a("h2",{},t),$("close","Close",()=>n.close())),n=a("dialog",{className:e,ariaLabel:t,onclose:()=>n.remove()},r,...o);return n.setAttribute("closedby","any"),document.
body.append(n),n.showModal(),n}var H=(t,e)=>a("label",{className:"field"},a("span",{},t),e),Ce=(t,e=t[0]??"")=>a("select",{value:e},...t.map(o=>a("option",{},o)));function ge({title:t,fields:e,submit:o,
remove:r}){let n=a("p",{className:"fault",role:"alert"}),s=u=>u().then(()=>d.close(),h=>n.replaceChildren(M(h))),i=u=>{u.preventDefault(),s(o)},l=a("footer",{},r&&w("Remove",()=>s(r),"danger"),a("butt\
on",{className:"primary"},"OK")),c=a("form",{onsubmit:i},...e,n,l),d=ne(t,"small",c);d.removeAttribute("closedby");let m=c.querySelector("input, textarea, select");m?.focus(),m instanceof HTMLInputElement&&
m.select()}var or=[["csp","AC-3, then backtracking"],["ac3","AC-3 alone"],["dlx","Dancing links"]];async function Kt(t){let e=async(r,n)=>{let s=(await t.ask("trace",{engine:r}))?.output;if(!s)return;let i=a("if\
rame",{src:"replay.html",title:"The replay"});i.sandbox.add("allow-scripts"),i.addEventListener("load",()=>i.contentWindow?.postMessage(s,"*"),{once:!0}),ne(n,"full",i),i.focus()},o=or.filter(([r])=>t.
problem.view.engines.includes(r));t.say(v("Replay a search step by step, beside its tree."),a("div",{className:"column"},...o.map(([r,n])=>w(n,()=>e(r,n).catch(t.fail)))))}function rr(t,e,o,r){let{digits:n,candidates:s}=structuredClone(e);for(let{placed:u=[],removed:h=[]}of o.slice(0,r)){for(let{cell:g,digit:y}of u)n[t.cells.indexOf(g)]=y;for(let{cell:g,digit:y}of h){let k=t.
cells.indexOf(g);s[k]=s[k]?.filter(R=>R!==y)??null}}let{cells:i,placed:l=[],removed:c,clue:d}=o[r]??{},m=V(i,"focus");for(let{cell:u}of l)m.set(u,"placed");return{digits:n,candidates:s,placed:l,struck:c,
tints:m,clues:V(d?[d]:[],"focus")}}async function Jt(t){let e=t.problem.view.sudoku,{result:o}=await t.ask("steps")??{};if(!o||!e)return;let{start:r,steps:n=[],status:s,rating:i,stalled:l,approximate:c}=o;
if(!r||s==="none")return t.say(s==="none"?S("No solution","bad"):S("Not known"));let d=s==="solved"?"The puzzle is solved.":l?"No technique goes further from here.":"It was stopped here.",m=a("div",{className:"\
step"}),u=a("input",{type:"range",max:String(n.length),value:"0",ariaLabel:"Step",oninput:()=>g(u.valueAsNumber)}),h=new Y("step",R=>g(u.valueAsNumber+R)),g=R=>{let G=n[R];u.valueAsNumber=R,h.update(G?
`Step ${R+1} of ${n.length}`:"The end",R>0,G!==void 0);let nt=G?.chain&&a("ol",{},...G.chain.map(({text:st})=>a("li",{},st)));p(m,G&&a("h3",{},F(G.technique),a("span",{},G.rating.toFixed(1))),a("p",{},
G?.text??d),nt),t.show(rr(e,r,n,R))},y=`On Sudoku Explainer's scale${c?", which fits a variant only roughly":""}.`,k=i===void 0?[]:[S(`Rating ${i.toFixed(1)}${l?"+":""}`),v(y)];t.say(...k,h.element,u,
m),g(0)}var nr=[{label:"Solve",about:"Find a solution, and page through the others",run:Bt},{label:"Count",about:"Count all the solutions",run:zt},{label:"Why",about:"Say why there is no solution, one, or sev\
eral",run:It},{label:"Steps",about:"Solve it as a person would, and rate it",run:Jt,kinds:["sudoku"]},{label:"Minimize",about:"Find spare clues, and remove them",run:qt,kinds:["sudoku"]},{label:"Cross\
-check",about:"Run every engine, and compare their answers",run:_t},{label:"Watch",about:"Replay the search",run:Kt,kinds:["sudoku","tiling","cover"]}],Wt=(t,e)=>a("label",{className:"check"},e,t),Ie=class extends HTMLElement{#e=a(
"select");#t=a("input",{type:"checkbox"});#o=a("div");#r;connectedCallback(){let e=nr.map((l,c)=>{let d=w(l.label,()=>this.#n(l),c===0?"primary":"");return{action:l,element:Object.assign(d,{title:l.about})}}),
o=a("input",{type:"checkbox",checked:!0,onchange:()=>De.set(o.checked)}),[r,n]=[Wt("True candidates",o),Wt("Up to symmetry",this.#t)],s=a("div"),i=a("div",{className:"settings"},r,n,a("label",{className:"\
check"},"Engine",this.#e));p(this,a("div",{className:"actions"},...e.map(({element:l})=>l)),i,s,this.#o),f.watch(({view:l,fault:c})=>{if(!l&&!c)return;for(let{action:m,element:u}of e)u.disabled=!l,l&&
(u.hidden=m.kinds?.includes(l.kind)===!1);if(p(s,...He().map(m=>re(m.message))),!l||(r.hidden=l.kind!=="sudoku",n.hidden=l.kind!=="tiling"&&l.kind!=="cover",this.#t.checked&&=!n.hidden,String([...this.#e.
options].map(({value:m})=>m))===String(l.engines)))return;let d=this.#e.value;p(this.#e,...l.engines.map(m=>a("option",{selected:m===d},m)))})}#n(e){let o=Ee();if(!o)return;this.#r?.close();let r=new Fe(
e.label,o,{engine:this.#e.value,distinct:this.#t.checked});this.#r=r,p(this.#o,r.element),e.run(r).catch(r.fail)}};var sr=t=>`light-dark(${t}, oklch(from ${t} calc(0.27 + 0.76 * pow(1 - l, 0.75)) c h))`,ir=t=>`oklch(from ${t} round(l) 0 0)`;function ar(t){let e=document.adoptNode(new DOMParser().parseFromString(t,
"image/svg+xml").documentElement);if(!(e instanceof SVGSVGElement))throw new Error("the picture is not SVG");return e}function we(t){let e=ar(t);e.ariaLabel=e.querySelector("title")?.textContent??"",e.
querySelector("title")?.remove(),e.querySelector("rect")?.remove();for(let o of e.querySelectorAll("[fill], [stroke]"))for(let r of["fill","stroke"]){let n=o.getAttribute(r),s=r==="fill"&&o.matches(".\
literal");n?.startsWith("#")&&o.style.setProperty(r,s?ir(n):sr(n))}return e}var lr=4096;async function Ut(t){let e=new Image;e.src=`data:image/svg+xml,${encodeURIComponent(t)}`,await e.decode();let o=Math.
min(3,lr/Math.max(e.width,e.height)),r=new OffscreenCanvas(e.width*o,e.height*o);return r.getContext("2d")?.drawImage(e,0,0,r.width,r.height),r.convertToBlob()}var cr=[["SudokuPad","sudokupad"],["f-puzzles","fpuzzles"],["Interactive Sudoku Solver","iss"]];function dr({kind:t,objective:e}){let o=t==="sudoku"?[["YAML","yaml"]]:[];return o.push(["CNF","cnf"]),e&&
o.push(["Weighted CNF","wcnf"]),t!=="formula"&&o.push(["Exact cover","dlx"],["Integer program","lp"]),o}function ur(t,e){let o=URL.createObjectURL(e);a("a",{href:o,download:t}).click(),setTimeout(()=>URL.
revokeObjectURL(o),6e4)}async function Qt(){let t=await ut(f.get().source);if(!t)return te("This problem is too large for an address. Share its file instead.");await navigator.clipboard.writeText(t),te(
"The address is copied. It holds the whole problem.")}function Xt(){let{source:t,view:e}=Ee()??{};if(!e)return;let o=(e.title??e.kind).toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-"),r=a("div",{className:"\
outcome",role:"status"}),n=new AbortController,s=(u,h,g,y)=>w(u,async()=>{n.abort(),n=new AbortController,p(r,v("Working\u2026"));try{let k=h==="export"?{to:g}:{solution:U.get()?.solution?.solution},{
output:R="",result:G}=await C(h,{...t,...k},{signal:n.signal}),nt=(G.warnings??[]).map(st=>a("p",{className:"warning"},J(st.message)));p(r,await y(R),...nt)}catch(k){_(k)||p(r,a("p",{className:"fault"},
M(k)))}}),i=(u,h)=>(ur(`${o}.${u}`,h),v(`Saved as ${o}.${u}.`)),l=(u,h)=>[a("h3",{},u),a("div",{className:"row"},...h)],c=cr.map(([u,h])=>s(u,"export",h,g=>mr(g.trim()))),d=[s("SVG","draw","",u=>i("sv\
g",new Blob([u]))),s("PNG","draw","",async u=>i("png",await Ut(u)))],m=dr(e).map(([u,h])=>s(u,"export",h,g=>i(h,new Blob([g]))));ne("Export","",...e.sudoku?l("A link to play",c):[],...e.picture?l(U.get()?.
solution?"A picture, with the solution":"A picture",d):[],...l("A file",m),r).addEventListener("close",()=>n.abort())}function mr(t){let e=a("input",{value:t,readOnly:!0,ariaLabel:"The link",onfocus:()=>e.
select()}),o=w("Copy",()=>navigator.clipboard.writeText(t).then(()=>o.replaceChildren("Copied"),x),"primary"),r=t.startsWith("https://")&&a("a",{href:t,target:"_blank",rel:"noreferrer",className:"butt\
on"},"Open");return a("div",{className:"row link-field"},e,o,r)}var Yt=`% Four queens, one in each column: q[i] is the row of the i-th.
var 1..4: a;
var 1..4: b;
var 1..4: c;
var 1..4: d;
array [1..4] of var int: q :: output_array([1..4]) = [a, b, c, d];
array [1..2] of int: minus = [1, -1];
constraint all_different_int(q);
constraint int_lin_ne(minus, [a, b], 1);
constraint int_lin_ne(minus, [b, a], 1);
constraint int_lin_ne(minus, [b, c], 1);
constraint int_lin_ne(minus, [c, b], 1);
constraint int_lin_ne(minus, [c, d], 1);
constraint int_lin_ne(minus, [d, c], 1);
constraint int_lin_ne(minus, [a, c], 2);
constraint int_lin_ne(minus, [c, a], 2);
constraint int_lin_ne(minus, [b, d], 2);
constraint int_lin_ne(minus, [d, b], 2);
constraint int_lin_ne(minus, [a, d], 3);
constraint int_lin_ne(minus, [d, a], 3);
solve :: int_search(q, input_order, indomain_min, complete) satisfy;
`;var Zt=`c Whom to invite: 1 Ada, 2 Ben, 3 Cleo, 4 Dev. A line that begins with h must hold;
c any other costs the number at its start if it does not.
c Ada and Ben have quarrelled, and Dev comes only with Ada.
h -1 -2 0
h -4 1 0
c How much each would be missed.
3 1 0
5 2 0
2 3 0
1 4 0
c Cleo would rather not meet Dev.
2 -3 -4 0
`;var eo=`| Eight queens: one in each rank and file, at most one in each diagonal.
1 2 3 4 5 6 7 8 a b c d e f g h | u1 u2 u3 u4 u5 u6 u7 u8 u9 u10 u11 u12 u13 u14 u15 d1 d2 d3 d4 d5 d6 d7 d8 d9 d10 d11 d12 d13 d14 d15
a 1 u1 d8
b 1 u2 d7
c 1 u3 d6
d 1 u4 d5
e 1 u5 d4
f 1 u6 d3
g 1 u7 d2
h 1 u8 d1
a 2 u2 d9
b 2 u3 d8
c 2 u4 d7
d 2 u5 d6
e 2 u6 d5
f 2 u7 d4
g 2 u8 d3
h 2 u9 d2
a 3 u3 d10
b 3 u4 d9
c 3 u5 d8
d 3 u6 d7
e 3 u7 d6
f 3 u8 d5
g 3 u9 d4
h 3 u10 d3
a 4 u4 d11
b 4 u5 d10
c 4 u6 d9
d 4 u7 d8
e 4 u8 d7
f 4 u9 d6
g 4 u10 d5
h 4 u11 d4
a 5 u5 d12
b 5 u6 d11
c 5 u7 d10
d 5 u8 d9
e 5 u9 d8
f 5 u10 d7
g 5 u11 d6
h 5 u12 d5
a 6 u6 d13
b 6 u7 d12
c 6 u8 d11
d 6 u9 d10
e 6 u10 d9
f 6 u11 d8
g 6 u12 d7
h 6 u13 d6
a 7 u7 d14
b 7 u8 d13
c 7 u9 d12
d 7 u10 d11
e 7 u11 d10
f 7 u12 d9
g 7 u13 d8
h 7 u14 d7
a 8 u8 d15
b 8 u9 d14
c 8 u10 d13
d 8 u11 d12
e 8 u12 d11
f 8 u13 d10
g 8 u14 d9
h 8 u15 d8
`;var to=`| A weekend roster. Saturday's late shift needs two people. The cook and the
| porter work one or two shifts, the others one, and nobody twice in a day.
| After each option stands how much that person dislikes the shift.
sat-am 2|sat-pm sun-am sun-pm 1:2|cook 1:2|porter driver trainee | cook-sat cook-sun porter-sat porter-sun
sat-am cook cook-sat |1
sat-pm cook cook-sat |6
sun-am cook cook-sun |2
sun-pm cook cook-sun |9
sat-am porter porter-sat |4
sat-pm porter porter-sat |2
sun-am porter porter-sun |7
sun-pm porter porter-sun |3
sat-am driver |2
sat-pm driver |8
sun-am driver |1
sun-pm driver |5
sat-am trainee |6
sat-pm trainee |4
sun-am trainee |9
sun-pm trainee |2
`;var oo=`# The digits after -> add up to the bulb before it. A bulb of two cells is a number of two digits.
sudoku: 1
title: Arrows
grid: |
  . . .  . . .  . . .
  . . .  1 . 5  . . .
  . . .  . . .  . . 9
  . . 3  . . .  . . 1
  . . .  . . 6  . . .
  . . .  . . 7  2 . .
  . . 5  . . .  4 . .
  . . 6  . . .  . . .
  3 . .  . 7 .  9 . .
rules:
  - arrow:
      - r2c9 -> r1c9 r1c8 r2c8
      - r3c1 r3c2 -> r2c2 r2c1 r1c1 r1c2
      - r3c3 -> r2c3 r2c4
      - r5c6 -> r5c5 r5c4
      - r6c8 -> r7c8 r6c9
      - r7c4 -> r8c5 r9c6
      - r7c7 -> r8c6 r8c7
`;var ro=`# Each row, column and box holds every digit once. A dot is an empty cell.
sudoku: 1
title: Classic
grid: |
  . . 9  8 . 2  1 . .
  . . .  . . .  . 2 .
  . 8 2  . . .  . . 4
  . . 7  . 9 4  . . .
  . . 4  . 5 .  . . 9
  . 2 .  . . .  3 . .
  . . 8  4 . 5  . 6 .
  4 . .  1 . .  . . 8
  . . .  . 6 .  . 5 7
`;var no=`# Cells with the same letter form a region, and the regions replace the boxes.
sudoku: 1
title: Jigsaw
regions: |
  A A A A B B C C C
  A A B B B B B C C
  A D D B B E C C C
  A A D E E E F F C
  D D D D E F F F F
  G D D E E E F I I
  G G G E H H F F I
  G G H H H H H I I
  G G G H H I I I I
grid: |
  . 5 8 . 1 . . 7 .
  2 . . 4 . . . . .
  . . . 2 . . . . .
  3 . . . . 8 . . .
  . 1 . . 2 . . . 7
  . . 6 . . . . . .
  . . . . . . . . .
  . 2 . . . . . 1 .
  6 . . . . . . . .
`;var so=`# Cells with the same letter form a cage: its digits differ, and add up to its sum.
sudoku: 1
title: Killer
size: 6
rules:
  - cages:
      grid: |
        a a b b c c
        d a b e e f
        d g b e h f
        i g g j h f
        i i j j k k
        l l m m k k
      sums: a=11 b=15 c=5 d=7 e=12 f=15 g=9 h=6 i=8 j=9 k=12 l=11 m=6
`;var io=`# A white dot joins consecutive digits, and a black dot a digit and its double. All dots are given.
sudoku: 1
title: Kropki
size: 6
rules:
  - negative-difference
  - negative-ratio
  - difference:
      - r1c2 r1c3
      - r1c3 r1c4
      - r1c4 r2c4
      - r1c5 r1c6
      - r1c6 r2c6
      - r2c3 r3c3
      - r2c4 r2c5
      - r2c5 r3c5
      - r2c6 r3c6
      - r3c3 r3c4
      - r3c3 r4c3
      - r3c4 r4c4
      - r3c5 r3c6
      - r4c2 r4c3
      - r4c5 r5c5
      - r4c6 r5c6
      - r5c1 r5c2
      - r5c1 r6c1
      - r5c2 r6c2
      - r6c4 r6c5
  - ratio:
      - r1c4 r1c5
      - r2c1 r2c2
      - r2c2 r3c2
      - r3c5 r4c5
      - r4c2 r5c2
      - r4c3 r4c4
      - r4c3 r5c3
      - r6c5 r6c6
`;var ao=`# Row 0 and column 0 lie outside the grid. A sandwich sums the digits between 1 and 9, an
# X-sum the first X digits, X being the first, and a skyscraper counts those that top all before.
sudoku: 1
title: Clues outside
grid: |
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . 5
  . 7 .  6 . .  . . .
  . . .  . . 3  . . .
  . . 1  . . .  . . .
  . . .  . . .  . . .
  . . 8  . 3 .  . 5 1
  . . .  . . .  . . .
rules:
  - sandwich:
      - r0c2 = 0
      - r0c4 = 30
      - r4c0 = 10
      - r7c0 = 16
  - x-sum:
      - r0c7 = 12
      - r0c8 = 1
      - r2c0 = 30
      - r9c0 = 1
  - skyscraper:
      - r0c1 = 4
      - r0c6 = 4
      - r6c0 = 4
      - r8c0 = 4
`;var wt=`# Several kinds of clue on one grid. The page opens with this puzzle.
sudoku: 1
title: Sampler
grid: |
  . . .  . . 9  . . .
  . . .  5 . .  . . .
  . . .  . . .  . . .
  5 . .  . . .  . 7 .
  . . 4  . . .  6 . .
  . 3 .  . . .  . . 8
  . . .  . . .  . . .
  . . .  . . 8  . . .
  . . .  9 . .  . . .
rules:
  - cage: r1c7 r1c8 r1c9 r2c9 = 19
  - cage: r2c7 r3c7 r3c8 = 13
  - cage: r8c1 r9c1 r9c2 r9c3 = 22
  - cage: r7c2 r7c3 r8c3 = 10
  - thermometer: r3c1 r2c1 r1c1 r1c2 r1c3
  - thermometer: r7c9 r8c9 r9c9 r9c8 r9c7
  - arrow: r3c3 -> r3c4 r2c5 r1c5
  - arrow: r7c7 -> r7c6 r8c5 r9c5
  - whispers: r5c1 r5c2 r4c3 r4c4 r4c5
  - renban: r5c9 r5c8 r6c7 r6c6 r6c5
  - difference: r2c2 r2c3
  - ratio: r8c7 r8c8
  - x: r3c6 r4c6
  - v: r6c4 r7c4
  - odd: r5c5
`;var lo=`# Five grids: the middle one shares a box with each of the others.
sudoku: 1
title: Samurai
grids: samurai
grid: |
  . . .  7 5 .  . 1 .         . . .  2 . .  9 1 .
  7 . .  9 . 6  3 2 8         4 9 2  . . .  . 8 7
  . 1 6  . 2 .  7 . .         . 1 .  . . .  . . 4
  2 . .  . . 7  1 6 5         7 3 .  . . 2  . . .
  . . 5  . 3 .  8 . 7         9 2 5  . . 1  . . .
  . 6 .  . . 1  . 3 9         1 6 .  7 3 8  5 . .
  8 . .  2 . .  . . .  . . .  5 . 9  1 2 .  7 . 8
  5 . 2  . 6 .  4 . .  . 9 6  . . .  . . 5  . . .
  . . .  8 . .  5 . 2  7 . .  . . 6  . . .  . . 5
                . . .  . . .  1 . .
                . . 9  6 1 .  7 3 .
                7 . .  8 . .  9 . .
  . 7 4  9 . 6  2 3 5  . . 9  6 . 7  3 2 8  . . 9
  . 1 6  . 2 .  . . .  1 . .  . 5 2  . . .  3 7 .
  3 . .  . . 4  . . .  . . 5  . . .  7 5 .  . . 6
  . 4 3  1 . 7  . . .         . . .  1 . .  9 . .
  7 . 8  . 6 .  . . .         7 8 .  . 3 5  4 . 2
  . 6 5  . . .  . . .         1 . .  2 8 9  7 . .
  4 3 .  . . .  6 5 .         . 7 8  . 1 3  . . .
  9 5 1  . 4 3  . 8 .         . . .  9 . .  8 . .
  . . .  5 . 2  4 . .         9 . 4  . 7 2  . 5 .
`;var co=`# Pieces of one's own, with counts. The planks keep the grain running one way.
version: 1
title: A patio around a tree
board: |
  ..#####
  .######
  ###.###
  #######
  #####..
pieces:
  - name: slab
    shape: 2x2
    count: 2
  - name: plank
    shape: 1x3
    count: 1-3
    turn: false
  - name: corner
    shape: |
      #.
      ##
    count: unlimited
`;var uo=`# 520 solutions, 65 of them distinct.
version: 1
title: Pentominoes around a hole
board: |
  ########
  ########
  ########
  ###..###
  ###..###
  ########
  ########
  ########
pieces: pentominoes
`;var mo=`# 11,520 solutions, 240 of them distinct.
version: 1
title: The Soma cube
board: 3x3x3
pieces: soma
`;var po=`| A week of fourteen shifts, and four people who work up to three each.
| Nobody works twice in a day. There is no roster: ask "xsolve why".
mon-am mon-pm tue-am tue-pm wed-am wed-pm thu-am thu-pm fri-am fri-pm sat-am sat-pm sun-am sun-pm 0:3|cook 0:3|porter 0:3|driver 0:3|trainee | cook-mon cook-tue cook-wed cook-thu cook-fri cook-sat coo\
k-sun porter-mon porter-tue porter-wed porter-thu porter-fri porter-sat porter-sun driver-mon driver-tue driver-wed driver-thu driver-fri driver-sat driver-sun trainee-mon trainee-tue trainee-wed trai\
nee-thu trainee-fri trainee-sat trainee-sun
mon-am cook cook-mon
mon-am porter porter-mon
mon-am driver driver-mon
mon-am trainee trainee-mon
mon-pm cook cook-mon
mon-pm porter porter-mon
mon-pm driver driver-mon
mon-pm trainee trainee-mon
tue-am cook cook-tue
tue-am porter porter-tue
tue-am driver driver-tue
tue-am trainee trainee-tue
tue-pm cook cook-tue
tue-pm porter porter-tue
tue-pm driver driver-tue
tue-pm trainee trainee-tue
wed-am cook cook-wed
wed-am porter porter-wed
wed-am driver driver-wed
wed-am trainee trainee-wed
wed-pm cook cook-wed
wed-pm porter porter-wed
wed-pm driver driver-wed
wed-pm trainee trainee-wed
thu-am cook cook-thu
thu-am porter porter-thu
thu-am driver driver-thu
thu-am trainee trainee-thu
thu-pm cook cook-thu
thu-pm porter porter-thu
thu-pm driver driver-thu
thu-pm trainee trainee-thu
fri-am cook cook-fri
fri-am porter porter-fri
fri-am driver driver-fri
fri-am trainee trainee-fri
fri-pm cook cook-fri
fri-pm porter porter-fri
fri-pm driver driver-fri
fri-pm trainee trainee-fri
sat-am cook cook-sat
sat-am porter porter-sat
sat-am driver driver-sat
sat-am trainee trainee-sat
sat-pm cook cook-sat
sat-pm porter porter-sat
sat-pm driver driver-sat
sat-pm trainee trainee-sat
sun-am cook cook-sun
sun-am porter porter-sun
sun-am driver driver-sun
sun-am trainee trainee-sun
sun-pm cook cook-sun
sun-pm porter porter-sun
sun-pm driver driver-sun
sun-pm trainee trainee-sun
`;var ho=wt,$r=t=>[`${t}\xD7${t}`,`sudoku: 1
size: ${t}
`],Mr={"New Sudoku":[4,6,8,9,12,16].map($r),"New tiling":[["Squares",`board: 6x10
pieces: pentominoes
`],["Hexagons",`grid: hexagonal
board: 4x7
pieces: tetrahexes
`],["Triangles",`grid: triangular
board: 6x6
pieces: hexiamonds
`]],"Sudoku examples":[["Sampler",wt],["Classic",ro],["Killer",so],["Arrow",oo],["Kropki",io],["Jigsaw",no],["Outside clues",ao],["Samurai",lo]],"Tiling examples":[["Pentominoes",uo],["A patio",co],["\
Soma cube",mo]],"Other examples":[["Eight queens",eo],["A roster with costs",to],["An impossible roster",po],["FlatZinc",Yt],["MaxSAT",Zt]]},Or=16<<20;async function fo(t){if(!t)return;if(t.size>Or)throw new Error(
"this file is larger than 16 MiB (MaxText): give it to the command");let{output:e=""}=await C("unpack",{file:dt(new Uint8Array(await t.arrayBuffer()))});Be(e,t.name.replace(/\.gz$/i,""))}function go(){
let t=a("input",{type:"file",hidden:!0});t.onchange=()=>fo(t.files?.[0]).then(()=>o.close(),x);let e=r=>()=>{Be(r),o.close()},o=ne("Open","",a("div",{className:"drop"},a("div",{className:"row"},w("Cho\
ose a file\u2026",()=>t.click(),"primary"),w("Type or paste",e("")),t),v("Or paste or drop anywhere on the page: a grid, a puzzle's link, a tiling, an exact cover, FlatZinc or CNF.")),...Object.entries(
Mr).flatMap(([r,n])=>[a("h3",{},r),a("div",{className:"row"},...n.map(([s,i])=>w(s,e(i))))]))}function wo(){let t=(e,o)=>{!o||o.files.length===0&&ue(e)||(e.preventDefault(),document.querySelector("dia\
log")?.close(),o.files.length>0?fo(o.files[0]).catch(x):o.getData("text").trim()&&Be(o.getData("text")))};document.addEventListener("paste",e=>t(e,e.clipboardData)),document.addEventListener("drop",e=>t(
e,e.dataTransfer)),document.addEventListener("dragover",e=>e.preventDefault())}var qe=class extends HTMLElement{connectedCallback(){pe(()=>this.#e()),f.watch(()=>this.#e())}#e(){let{view:e}=f.get();if(e?.sudoku&&p(this),!e||e.sudoku)return;let{solution:o,picture:r=e.picture}=Q(),
n=r?we(r):void 0;n?.style.setProperty("--natural",`${n.viewBox.baseVal.width}px`);let s=o&&e.kind!=="tiling"&&Lr(e,o);p(this,s,n,!n&&!s&&a("p",{className:"empty"},"Press Solve, and the values appear h\
ere."))}};function bt(t){return Array.isArray(t)?t.some(Array.isArray)?t.map(bt).join(`
`):t.map(bt).join("  "):typeof t=="object"?JSON.stringify(t):String(t)}function Lr(t,{solution:e,options:o}){if(!Array.isArray(e)){let n=Object.entries(e??{}).map(([s,i])=>[s,a("samp",{},bt(i))]);return K(
["Variable","Value"],n)}if(!o){let n=e.map(Number).map(s=>[String(Math.abs(s)),String(s>0)]);return K(["Variable","Value"],n)}let r=o.map(({label:n,items:s,colors:i,cost:l},c)=>{let d=s.map(m=>i&&Object.
hasOwn(i,m)?`${m}:${i[m]}`:m);return[`${e[c]}${n?` (${n})`:""}`,a("samp",{},d.join(" ")),...t.objective==="Cost"?[String(l??0)]:[]]});return K(["Option","Items",...t.objective==="Cost"?["Cost"]:[]],r)}var be=(t,e)=>`r${t}c${e}`;function j(t){let[e=0,o=0]=t.slice(1).split("c").map(Number);return[e,o]}function B(t,e,o){let[r,n]=j(t);return be(r+e,n+o)}var se=t=>t.match(/\br\d+c\d+\b/g)??[];function Pe(t,e){
let[o,r]=j(e);return Math.min(o,r)>=0&&o<=t.rows+1&&r<=t.columns+1&&!t.cells.includes(e)}var I=(t,e)=>e===void 0?void 0:t.symbols[e-t.lowest];var ye=class{grid;rules;#e=new Map;constructor(e){this.grid=e;for(let o of e.yaml.split(/^(?=\S)/m)){let r=o.indexOf(":");this.#e.set(o.slice(0,r),o.slice(r+1).trimEnd())}this.rules=this.#t("rules")}#t(e){
return(this.#e.get(e)??"").split(`
  - `).slice(1)}#o(e,o){this.#r(e,o.map(r=>`
  - ${r}`).join(""))}#r(e,o){o?this.#e.set(e,o):this.#e.delete(e)}#n(e,o){let{rows:r,columns:n,cells:s}=this.grid,i=new Map(s.map((c,d)=>[c,d])),l=c=>Array.from({length:n},(d,m)=>o(i.get(be(c+1,m+1))??
-1)??".").join(" ");this.#r(e,[" |",...Array.from({length:r},(c,d)=>l(d))].join(`
  `))}setText(e,o){this.#r(e,o&&` ${JSON.stringify(o)}`)}setGivens(e,o){let{grid:r}=this;this.#n("grid",s=>I(r,e.includes(r.cells[s]??"")?o:r.givens[s]));let n=s=>j(s)[0]>r.rows;this.setMarks(e,(s,i)=>o!==
void 0&&n(i)?[o]:[])}setMarks(e,o){let r=this.#t("candidates").filter(n=>!se(n).some(s=>e.includes(s)));for(let n of e){let s=o(this.grid.allowed[this.grid.cells.indexOf(n)]??[],n);s.length>0&&r.push(
`${n} = ${s.join(" ")}`)}this.#o("candidates",r)}setRegions(e){this.#r("boxes",""),this.#n("regions",o=>"abcdefghijklmnopqrstuvwxyz0123456789"[e[o]??-1])}replace(e,o){let r=this.rules.indexOf(e);r>=0&&
this.rules.splice(r,1,...o?[o]:[])}toString(){return this.#o("rules",this.rules),this.#r("solution",""),[...this.#e].map(([e,o])=>`${e}:${o}
`).join("")}},O=t=>fe(({sudoku:e})=>{if(!e?.yaml)throw new Error("this puzzle can be edited only as text");let o=new ye(e);return t(o),o.toString()}),$e=t=>t.split(":",1)[0]??"";function ve(t){let e=new ye(
t).rules;return t.clues.filter(o=>!o.cell).map(({label:o,sentence:r=""},n)=>({entry:e[n]??o,label:o,sentence:r,cells:se(e[n]??o)}))}function Me({side:t},e){let[o,r]=j(e);return[(r-.5)*t,(o-.5)*t]}function ie(t,e,o,r=0){let[[n,s],i]=[Me(t,e),t.side-2*r];return T("rect",{class:o,x:n-i/2,y:s-i/2,width:i,height:i,rx:r*2})}function bo(t){
let{side:e}=t,o=t.cells.map(r=>`M${Me(t,r)}m${-e/2} ${-e/2}h${e}v${e}h${-e}z`);return T("path",{class:"paper",d:o.join("")})}var yt=(t,e,o,r,n)=>T("text",{class:n,x:e,y:o+r*.35,"font-size":r},t);function yo(t,{
tints:e,clues:o}){let r=new Map,n=o?.size?[...ve(t),...t.clues.map(({label:s,cell:i})=>({label:s,cells:i?[i]:[]}))]:[];for(let{label:s,cells:i}of n){let l=o?.get(s);if(l)for(let c of i)r.set(c,l)}return[
...new Map([...r,...e??[]])].map(([s,i])=>ie(t,s,`tint ${i}`))}function vo(t,e){let o=(s=[])=>new Set(s.map(({cell:i,digit:l})=>`${i}=${l}`)),[r,n]=[o(e.placed),o(e.struck)];return t.cells.flatMap((s,i)=>{
if(I(t,t.givens[i]))return[];let[[l,c],d,m]=[Me(t,s),I(t,e.digits?.[i]),t.allowed[i]];return d?yt(d,l,c,t.digitSize,"found"):(e.candidates?.[i]??m??[]).flatMap(u=>{let{X:h=0,Y:g=0}=t.offsets[u-t.lowest]??
{},y=r.has(`${s}=${u}`)?"placed":n.has(`${s}=${u}`)&&"struck",k=yt(I(t,u),l+h,c+g,t.markSize,y||(m?"allowed":"candidate"));return y?[T("circle",{class:y,cx:l+h,cy:c+g,r:t.markSize*.6}),k]:k})})}function xo(t,e){
return t.cells.flatMap((r,n)=>{let[s=-1,[i,l]]=[e[n],Me(t,r)];if(s<0)return[];let c=ie(t,r,"region");return c.style.setProperty("--hue",String(s*137.5)),[c,yt(t.symbols[s],i+t.side*.33,l+t.side*.33,t.
side/4,"allowed")]})}var ko=(t,e)=>T("polyline",{class:"trail",points:e.map(o=>Me(t,o)).join(" ")});var P=new A("digit"),b=new A([]),D=new A([]),N=new A(void 0),ae=new A([]),E=()=>f.get().view?.sudoku;function L(){let t=P.get();return typeof t=="string"?void 0:t.shape}var So=()=>P.get()==="erase"||L()===
"outside"||L()==="diagonal";P.watch(()=>{D.set([]),N.set(void 0),b.set([])});var Eo={law:"",composite:"",cage:"Drag over its cells, or click a clue to change it.",group:"Click or drag over its cells, then press Add.",copy:"Drag over the first group, then click where its copy s\
tarts.",corner:"Click a corner where four cells meet.",edge:"Click between two cells, or drag from one to the other.",mark:"Click a cell to add or remove it.",line:"Drag along the line, from its start\
.",arrow:"Drag from the circle along the arrow. For a pill, first Shift-click its cells.",outside:"Click beside a row or a column.",diagonal:"Click outside the grid."},Z=t=>F(t.replace(/(?<=\w\w)(?<!anti|non)-(?=\w)/g,
" ").replace(/\b[^\Waeiouy]+\b/g,e=>e.toUpperCase())),Rr=[["down-right",1,1],["down-left",1,-1],["up-right",-1,1],["up-left",-1,-1]],To=t=>t<0?-1:1;function Dr(t,e,{down:o,right:r}){let[n,s]=[B(e,To(o),
0),B(e,0,To(r))];if(t==="edge")return[e,Math.abs(o)>Math.abs(r)?n:s];if(t!=="corner")return[e];let i=B(e,o<0?-1:0,r<0?-1:0);return[i,B(i,0,1),B(i,1,0),B(i,1,1)]}function Gr(t,e,o){let r=D.get();if(D.set(
[]),t!=="copy"&&t!=="arrow")return e.join(" ");if(r.length===0&&(t==="copy"||o))return void D.set(e);if(t==="arrow"){let d=r.length>0?r:e.slice(0,1);return`${d.join(" ")} -> ${e.filter(m=>!d.includes(
m)).join(" ")}`}let[[n,s],[i,l]]=[j(e[0]??""),j(r[0]??"")],c=e.length>1?e:r.map(d=>B(d,n-i,s-l));return`${r.join(" ")} -> ${c.join(" ")}`}async function Ao(t,e,o,r,n){let{shape:s,name:i}=t,[l]=o;if(!l)
return;let c=o.length===1?Dr(s,l,r):o,d=s==="outside"||s==="diagonal";if(c.some(y=>Pe(e,y)!==d))return;let m=D.get().length>0,u=ve(e).findLast(y=>$e(y.entry)===i&&c.every(k=>y.cells.includes(k))),h=o.
length===1&&!m;if(u&&h&&(t.asks||s!=="mark"&&s!=="edge"))return xt(u.entry,t);if(h&&!n&&(s==="line"||s==="arrow"))return;if(b.set([]),s==="mark"&&!t.asks)return Vr(i,c);if(u&&s==="edge")return O(y=>y.
replace(u.entry));let g=Gr(s,c,n);g&&await jr(t,e,g,c)}function Vr(t,e){let o=e.map(r=>`${t}: ${r}`);return O(r=>{let n=o.filter(s=>!r.rules.includes(s));r.rules=n.length>0?[...r.rules,...n]:r.rules.filter(
s=>!o.includes(s))})}var _e=t=>O(e=>{e.rules.push(t)}),Co=t=>vt(`${t.name}: ${t.example}`,t,_e),Hr=/r\d+c\d+(?:[ -]r\d+c\d+)*/;async function jr(t,e,o,r){let{name:n,example:s=""}=t;if(s.startsWith("{"))
return vt(`${n}: ${s.replace(Hr,o)}`,t,_e);let i=Rr.filter(([,c,d])=>e.cells.includes(B(r[0]??"",c,d))),l=t.shape==="diagonal"?Ce(i.map(([c])=>c)):void 0;if(!t.asks)return _e(`${n}: ${o}`);b.set(r),$o(
t,"",c=>_e(Po(`${n}: ${o} ${l?.value??""}`,c)),void 0,l)}var Po=(t,e)=>e?`${t.trim()} = ${e}`:t.trim();function $o(t,e,o,r,n){let s=a("input",{value:e,required:!t.optional,autocomplete:"off"}),i=/ = \d+$/.
test(t.example??"");i&&(s.inputMode="numeric");let l=()=>{s.value="?",s.form?.requestSubmit()},c=t.asks==="digits"&&E()?.symbols.every(d=>/^\d$/.test(d));ge({title:Z(t.name),fields:[H(`${F(t.asks??"")}${t.
optional?" (optional)":""}`,s),n&&H("Direction",n),v(t.sentence),i&&w("Show me the possible values",l)],submit:()=>o(c?s.value.replace(/\d(?=\d)/g,"$& "):s.value.trim()).then(()=>b.set([])),remove:r})}
function vt(t,e,o,r){let n=a("textarea",{value:t,rows:Math.min(8,t.split(`
`).length+2),spellcheck:!1});n.onkeydown=i=>{i.key!=="Enter"||i.shiftKey||(i.preventDefault(),n.form?.requestSubmit())};let s=e?.example&&v("For example: ",a("code",{},`${e.name}: ${e.example}`));ge({
title:Z($e(t)),fields:[H("The clue",n),s],submit:()=>o(n.value.trim()),remove:r})}function xt(t,e,o=!1){let r=i=>O(l=>l.replace(t,i)),[n="",s=""]=t.split(" = ");o||!e?.asks||t.includes(`
`)?vt(t,e,r,r):$o(e,s,i=>r(Po(n,i)),r)}var Je=t=>{O(t).catch(x)},Mo=()=>b.get().filter(t=>E()?.cells.includes(t));function xe(t={down:0,right:0},e=!1){let[o,r,n]=[E(),P.get(),b.get()];!o||n.length===0||(typeof r!="string"&&Ao(r,o,n,t,e).catch(
x),r==="erase"&&Je(s=>Oo(s,n)),r==="region"&&n.length>1&&Lo((N.get()??o).regions[o.cells.indexOf(n[0]??"")]??-1))}function Oo(t,e){let o=t.grid.clues.some(({cell:n})=>n&&e.includes(n)),r=t.rules.findLast(
n=>se(n).some(s=>e.includes(s)));o?t.setGivens(e):r&&t.replace(r)}function ke(t){let[e,o]=[E(),Mo()];!e||o.length===0||(P.get()==="region"?Lo(t===void 0?-1:t-e.lowest):t===void 0?Je(r=>Oo(r,o)):P.get()!==
"marks"?Je(r=>r.setGivens(o,t)):Je(r=>r.setMarks(o,n=>n.includes(t)?n.filter(s=>s!==t):[...n,t])))}function Lo(t){let[e,o]=[E(),Mo()];if(!e)return;let r=(N.get()??e).regions.map((s,i)=>o.includes(e.cells[i]??
"")?t:s),n=s=>N.get()?.regions===r&&N.set(s?{regions:r,fault:s}:void 0);N.set({regions:r,fault:""}),O(s=>s.setRegions(r)).then(()=>n(),s=>n(_(s)?void 0:M(s)))}var Br=900,Ke={text:"",at:0,cells:b.get()};
function No(t){let e=E();if(!e)return!1;let o=Ke.cells===b.get()&&performance.now()-Ke.at<Br,r=e.symbols.map((n,s)=>e.lowest+s);for(let n of o?[Ke.text+t,t]:[t]){let s=r.find(i=>I(e,i)?.toLowerCase()===
n.toLowerCase());if(s!==void 0)return Ke={text:n,at:performance.now(),cells:b.get()},ke(s),!0}return!1}var Fr=.44,We=class extends HTMLElement{#e=T("g");#t=T("g");#o=T("g");#r=T("g");#n=T("svg",{tabindex:0,role:"application","aria-label":"The grid. Arrow keys move, and digits set givens."});#i=a("p",{className:"\
unseen",ariaLive:"polite"});#s=new DOMRect;#a=0;#l="r1c1";#c;#d=!1;connectedCallback(){let e=this.#n;p(e,this.#e,this.#t,this.#o,this.#r),p(this,e,this.#i),e.onpointerdown=o=>this.#y(o),e.onpointermove=
o=>this.#v(lt(e,o)),e.onpointerup=()=>this.#x(),e.addEventListener("touchend",o=>o.preventDefault()),e.onpointercancel=()=>{this.#c=void 0},e.onkeydown=o=>{!o.ctrlKey&&!o.metaKey&&!o.altKey&&this.#k(o)&&
o.preventDefault()},e.addEventListener("focus",()=>{b.get().length===0&&e.matches(":focus-visible")&&this.#g(0,0,!1)}),f.watch(({view:o})=>{if(!o?.sudoku||!o.picture)return;let r=we(o.picture);this.#s=
DOMRect.fromRect(r.viewBox.baseVal),p(this.#t,...r.children),N.set(void 0)}),pe(()=>this.#u());for(let o of[P,N])o.watch(()=>this.#u());for(let o of[b,D,ae])o.watch(()=>this.#p())}#u(){cancelAnimationFrame(
this.#a),this.#a=requestAnimationFrame(()=>this.#h())}#h(){let e=E();if(!e)return;let o=L()==="outside"||L()==="diagonal",r=o?zr(e):[],n=o?e.side+2:4,s=12,[i,l]=[Math.min(this.#s.left+s,-n),Math.min(this.#s.
top+s,-n)],c=Math.max(this.#s.right-s,e.columns*e.side+n),d=Math.max(this.#s.bottom-s,e.rows*e.side+n);this.#n.setAttribute("viewBox",`${i} ${l} ${c-i} ${d-l}`),this.style.setProperty("--ratio",String(
(c-i)/(d-l))),p(this.#e,bo(e),...r.map(m=>ie(e,m,"ring",4))),P.get()==="region"?p(this.#o,...xo(e,(N.get()??e).regions)):p(this.#o,...yo(e,Q()),...vo(e,Q())),this.#p()}#p(){let[e,o]=[E(),b.get()];if(!e)
return;let r=L()==="line"||L()==="arrow";p(this.#r,...[...ae.get(),...D.get()].map(n=>ie(e,n,"tint focus")),...[...new Set(o)].filter(n=>this.#m(e,n)).map(n=>ie(e,n,"selected",2)),r&&ko(e,o),(this.#d||
String(o)!==this.#l)&&ie(e,this.#l,"cursor",6))}#m(e,o){return e.cells.includes(o)||So()&&Pe(e,o)}#f(e){let o=E();if(!o)return;let[r,n]=[e.y/o.side,e.x/o.side],s=be(Math.floor(r)+1,Math.floor(n)+1);return this.#m(
o,s)?{cell:s,offset:{down:r-Math.floor(r)-.5,right:n-Math.floor(n)-.5}}:void 0}#w(e){let o=b.get(),r=L()==="line"||L()==="arrow";this.#l=e,r&&o.at(-2)===e?b.set(o.slice(0,-1)):(r?o.at(-1)!==e:!o.includes(
e))&&b.set([...o,e])}#y(e){let o=lt(this.#n,e),{cell:r,offset:n}=this.#f(o)??{};if(e.button!==0||!e.isPrimary)return;let s=e.shiftKey||e.ctrlKey||e.metaKey||L()==="group";s||b.set([]),!(!r||!n)&&(this.#n.
setPointerCapture(e.pointerId),this.#c={offset:n,last:o,gathers:s},this.#d=s,this.#b(r))}#b(e){let o=b.get();this.#l=e,b.set(o.includes(e)?o.filter(r=>r!==e):[...o,e])}#v(e){if(!this.#c)return;let{x:o,
y:r}=this.#c.last,n=Math.ceil(Math.hypot(e.x-o,e.y-r)/8);for(let s=1;s<=n;s++){let i=this.#f(new DOMPoint(o+(e.x-o)*s/n,r+(e.y-r)*s/n));i&&i.cell!==this.#l&&Math.hypot(i.offset.down,i.offset.right)<Fr&&
this.#w(i.cell)}this.#c.last=e}#x(){this.#c&&!this.#c.gathers&&xe(this.#c.offset),this.#c=void 0}#g(e,o,r){let n=E();if(!n)return;let s=this.#m(n,this.#l)?this.#l:n.cells[0]??"",l=Array.from({length:n.
rows+n.columns},(c,d)=>B(s,e*(d+1),o*(d+1))).find(c=>this.#m(n,c))??s;if(this.#l=l,r)for(let c of b.get().length>0?[l]:[s,l])this.#w(c);else b.set(this.#d?b.get():[l]);this.#i.textContent=`${l} ${I(n,
n.givens[n.cells.indexOf(l)])??"empty"}`}#k({key:e,shiftKey:o}){let r=Re[e];if(this.#d&&=b.get().length>0,r)this.#g(...r,o);else if(e===" ")this.#d||b.set([]),this.#d=!0,this.#b(this.#l);else if(e==="\
Escape")D.set([]),b.set([]);else if(b.get().length===0&&e.length===1&&this.#g(0,0,!1),e==="Enter")xe();else if(e==="Delete"||e==="Backspace")ke();else return No(e);return!0}};function zr(t){let e=o=>Array.
from({length:t.columns+2},(r,n)=>be(o,n));return Array.from({length:t.rows+2},(o,r)=>e(r)).flat().filter(o=>Pe(t,o))}var Ue=new A([]),Ir=[["Cages and groups",["cage","group","copy","corner"]],["Lines",["arrow","line"]],["Dots and marks",["edge","mark"]],["Outside the grid",["outside","diagonal"]],["The whole grid",[
"law"]],["Combinations",["composite"]]],qr={edge:[.7,.5],corner:[.9,.5],mark:[1.1,0],outside:[.9,0],diagonal:[1,0]};function _r({picture:t,example:e="",shape:o}){if(!t)return;let r=48,n=we(t);n.querySelector(
'path[stroke-width="3"]')?.remove();let[s="r1c1",i=s]=se(e),[[l,c],[d,m]]=[j(s),j(i)],[u,h]=o==="corner"||o==="cage"?[1,1]:[Math.sign(d-l),Math.sign(m-c)],[g,y]=qr[o]??(u&&h?[2,.5]:[1.6,.3]),[k,R]=[c-
.5+h*y-g/2,l-.5+u*y-g/2];return n.setAttribute("viewBox",[k,R,g,g].map(G=>G*r).join(" ")),n.ariaHidden="true",n}function Oe(t,e,o,r){let n=a("button",{type:"button",className:"tool",title:o},r,a("span",
{},e));return n.onclick=({detail:s})=>{P.set(t);let i=document.querySelector("sudoku-board svg");s===0?i?.focus():i?.scrollIntoView({block:"nearest",behavior:"smooth"})},P.watch(s=>{n.ariaPressed=String(
s===t)}),n}function Kr(t){let{name:e,sentence:o,shape:r}=t,n=i=>i.rules.includes(e)?i.replace(e):void i.rules.push(e);return a("button",{type:"button",className:"chip",title:o,value:e,onclick:()=>r===
"law"?O(n).catch(x):Co(t)},Z(e))}var Qe=class extends HTMLElement{#e=a("div",{className:"kinds"});#t=a("input",{type:"search",placeholder:"Find a rule",ariaLabel:"Find a rule"});#o=a("input",{onchange:()=>O(
e=>e.setText("title",this.#o.value)).catch(x)});connectedCallback(){let e=Oe("region","Regions","Redraw the boxes as a jigsaw",de("region")),o=a("div",{className:"basics"},Oe("digit","Givens","Set dig\
its",de("digit")),Oe("marks","Marks","Restrict a cell to some digits",de("marks")),e,Oe("erase","Eraser","Remove digits and clues",de("erase")));p(this,o,this.#t,this.#e,H("Title",this.#o)),this.#t.onkeydown=
n=>{n.key==="Enter"&&(n.preventDefault(),this.#e.querySelector("button:not([hidden])")?.click())},document.addEventListener("keydown",n=>{n.key!=="/"||ue(n)||(n.preventDefault(),this.#t.focus(),this.#t.
select())}),Ue.watch(n=>this.#r(n));let r=!1;f.watch(({view:n})=>{n?.sudoku&&(this.#o.value=n.title??"",e.hidden=/^grids:/m.test(n.sudoku.yaml),this.#n(),r||C("palette",{}).then(({result:s})=>Ue.set(s.
rules),x),r=!0)})}#r(e){let o=new Map,r=s=>{let i=s.shape==="law"||s.shape==="composite"?Kr(s):Oe(s,Z(s.name),s.sentence,_r(s)),l=[s.name,Z(s.name),s.aliases].join(" ");return o.set(i,{names:l.toLowerCase(),
sentence:s.sentence.toLowerCase()}),i},n=([s,i])=>a("section",{},a("h3",{},s),a("div",{},...e.filter(({shape:l})=>i.includes(l)).map(r)));p(this.#e,...Ir.map(n)),this.#t.oninput=()=>{let s=this.#t.value.
trim().toLowerCase(),i=[...o.values()].some(({names:l})=>l.includes(s));for(let[l,{names:c,sentence:d}]of o)l.hidden=!(i?c:d).includes(s)},this.#n()}#n(){let e=E(),o=e?new ye(e).rules:[];for(let r of this.
querySelectorAll(".chip"))r.ariaPressed=String(o.includes(r.value))}};function Jr(t,{values:e}){let o=(e??[]).map(({value:r,count:n,complete:s})=>{let i=s&&n==="1",l=`${r}, which leaves ${i?"one solution":"several solutions"}`;return a("button",{type:"button",className:i?
"settles":"",title:l,ariaLabel:l,onclick:()=>O(d=>d.replace(t,t.replace("= ?",`= ${r}`))).catch(x)},String(r))});return a("div",{className:"values"},...o)}var Xe=class extends HTMLElement{#e=new Map;connectedCallback(){
f.watch(({view:e})=>{if(!e)return;this.#e.clear(),ae.set([]);let o=Map.groupBy(e.sudoku?ve(e.sudoku):[],n=>n.sentence),r=[...o].flatMap(([n,s])=>[a("p",{},n),a("ul",{},...s.map(i=>this.#t(i)))]);p(this,
o.size>0&&a("h3",{},"Rules and clues"),...r)}),pe(()=>{for(let[e,{label:o,entry:r}]of this.#e){e.className=Q().clues?.get(o)??"",e.querySelector(".values")?.remove();let n=me.get().open?.find(({clue:s})=>s===
o);n&&e.append(Jr(r,n))}})}#t(e){let{entry:o,label:r,cells:n}=e,s=()=>Ue.get().find(({name:d})=>d===$e(o)),[i,l]=[()=>ae.set(n),()=>ae.set([])],c=a("li",{onpointerenter:i,onpointerleave:l},w(o,()=>xt(
o,s(),!0),"quiet"),$("close",`Remove ${r}`,()=>O(d=>d.replace(o)).catch(x)));return c.addEventListener("focusin",i),c.addEventListener("focusout",l),this.#e.set(c,e),c}};var Wr={digit:["Givens","Choose cells, and type a digit."],marks:["Pencil marks","Choose cells, and type the digits that they may hold."],region:["Regions","Drag out of a region to grow it, or choose \
cells and type a region's number."],erase:["Eraser","Click a digit or a clue to remove it."]},Ye=class extends HTMLElement{#e=a("div",{className:"keys"});#t=a("p",{className:"hint"});connectedCallback(){
let e=w("Add",()=>xe(void 0,!0),"primary"),o=w("Use as pill",()=>xe(void 0,!0));p(this,this.#e,a("div",{className:"advice"},this.#t,e,o));let r="";f.watch(()=>{let n=E();if(!n||r===`${n.lowest} ${n.symbols}`)
return;r=`${n.lowest} ${n.symbols}`;let s=n.symbols.map((i,l)=>w(i,()=>ke(n.lowest+l)));p(this.#e,...s,Object.assign($("erase","Clear",ke.bind(null,void 0)),{className:""}));for(let i of this.#e.querySelectorAll(
"button"))i.tabIndex=-1});for(let n of[P,N,b,D])n.watch(()=>{let s=P.get(),[i,l]=typeof s=="string"?Wr[s]:[Z(s.name),Eo[s.shape]],c=N.get()?.fault;p(this.#t,a("strong",{},`${i}. `),c?a("span",{className:"\
fault"},`Not applied yet. ${c}`):l);let d=b.get().length>1;e.hidden=!d||!L()||L()==="arrow",o.hidden=!d||L()!=="arrow"||D.get().length>0})}};var Ur=200,Ze=class extends HTMLElement{#e=a("textarea",{ariaLabel:"The problem's text",placeholder:`Paste a Sudoku, a link, a tiling,
an exact cover, FlatZinc or CNF.`,spellcheck:!1,autocapitalize:"off",wrap:"off"});#t=a("div",{className:"numbers",ariaHidden:"true"});#o=a("div",{className:"fault"});#r=0;connectedCallback(){p(this,a(
"div",{className:"sheet"},this.#t,this.#e),this.#o),this.#e.onscroll=()=>this.#s(),this.#e.onchange=()=>this.#n(),this.#e.oninput=()=>{clearTimeout(this.#r),this.#r=setTimeout(()=>this.#n(),Ur)},new ResizeObserver(
()=>this.#s()).observe(this.#e);let e;f.watch(({source:o,fault:r})=>{o!==e&&o.text!==this.#e.value&&(this.#e.value=o.text),e=o;let n=r?.line&&`Line ${r.line}${r.column?`, column ${r.column}`:""}`;p(this.#o,
...r&&o.text.trim()?[n?w(n,()=>this.#l(),"link"):""," ",r.message]:[]),r?.line&&document.activeElement!==this.#e&&this.#a(r.line),this.#s()})}#n(){clearTimeout(this.#r),this.#e.value!==f.get().source.
text&&X({text:this.#e.value,name:"",index:1})}get#i(){return Number.parseFloat(getComputedStyle(this.#e).lineHeight)}#s(){if(document.body.dataset.tab!=="text")return;let{scrollTop:e,scrollHeight:o,clientHeight:r,
value:n}=this.#e,[s,i]=[this.#i,f.get().fault?.line],l=Math.floor(e/s)+1,c=o>r?Math.ceil(r/s)+1:n.split(`
`,500).length,d=Array.from({length:c},(m,u)=>l+u);p(this.#t,...d.map(m=>a("div",{className:m===i?"faulty":""},a("span",{},String(m))))),this.#t.style.translate=`0 ${-(e%s)}px`}#a(e){this.#e.scrollTop=
e*this.#i-this.#e.clientHeight/2}#l(){let{line:e=1,column:o=1}=f.get().fault??{},r=this.#e.value.split(`
`,e),n=r.slice(0,-1).reduce((s,i)=>s+i.length+1,0);this.#e.focus(),this.#e.setSelectionRange(n+o-1,n+(r.at(-1)?.length??0)),this.#a(e)}};var Ro=([,t,e])=>(t+e)%2!==0,Le=class t{lattice;#e=new Map;constructor(e){this.lattice=e}static ofBoard({grid:e,board:o,source:r}){let n=new t(e),s=typeof r.board=="string"&&!/^\d/.test(r.board)?[...r.
board.replace(/[\s.]/g,"")]:[],i=JSON.stringify([Object.keys(r.colors??{}),r.optional]),l=c=>c==="+"||i.includes(`"${c}"`);for(let[c,d]of o.entries())n.#e.set(String(d),s[c]&&l(s[c])?s[c]:"#");return n}admits(e){
return Math.min(...e)>=0&&(this.lattice!=="hexagonal"||!Ro(e))}signAt(e){return this.#e.get(String(e))}paint(e,o){o?this.#e.set(String(e),this.signAt(e)??"#"):this.#e.delete(String(e))}get size(){let e=[
0,0,0];for(let o of this.#e.keys())for(let[r,n]of o.split(",").entries())e[r]=Math.max(e[r]??0,Number(n)+1);return e}#t(e){let o=this.signAt(e);return o==="#"&&this.lattice==="triangular"?Ro(e)?"v":"^":
o??(this.admits(e)?".":" ")}toString(){let[e,o,r]=this.size;if(e===0)throw new Error("a shape needs at least one cell");let n=(i,l)=>Array.from({length:i},(c,d)=>l(d)),s=(i,l)=>n(r,c=>this.#t([i,l,c])).
join("");return`${n(e,i=>n(o,l=>s(i,l).trimEnd()||" .").join(`
`)).join(`

`)}
`}};function kt(t,e=""){let o=([r,n])=>{if(typeof n=="string"&&n.includes(`
`)){let s=n.trimEnd().replace(/^ /,".");return`${r}: |
${s.replace(/^(?=.)/gm,`${e}  `)}
`}return r!=="pieces"||!Array.isArray(n)?`${r}: ${Do(n)}
`:`${r}:
${n.map(s=>`  - ${St(s)?kt(s,"    "):`${Do(s)}
`}`).join("")}`};return Object.entries(t).map(o).join(e)}var Do=t=>typeof t=="string"&&/^\w([\w +-]*[\w+])?$/.test(t)?t:JSON.stringify(t),St=t=>typeof t=="object"&&t!==null&&!Array.isArray(t);var le=Math.sqrt(3)/2;function Qr(t,e,o){let[r,n]=[o/2,e*le];if(t==="square")return[o,e,o+1,e,o+1,e+1,o,e+1];if(t==="triangular"){let[i,l]=(e+o)%2===0?[n,n+le]:[n+le,n];return[r+.5,i,r+1,l,r,l]}let s=le/
3;return[r+.5,n,r+1,n+s,r+1,n+le,r+.5,n+4*s,r,n+le,r,n+s]}var Ne=class{element;#e=T("svg",{tabindex:0,role:"application","aria-label":"The shape. Arrow keys move, and the space bar paints."});#t=new Y(
"layer",e=>this.#p([e,0,0]));#o;#r;#n=new Map;#i;#s=[0,0,0];#a;constructor(e,o=()=>{}){this.#o=e,this.#r=o,this.element=a("div",{className:"painter"},this.#e,this.#t.element),this.#e.onpointerdown=r=>{
this.#e.setPointerCapture(r.pointerId);let n=this.#d(r);n&&(this.#a=!this.#i?.signAt(n)),this.#u(r)},this.#e.onpointermove=r=>r.getCoalescedEvents().concat(r).forEach(this.#u),this.#e.addEventListener(
"lostpointercapture",()=>this.#h()),this.#e.onkeydown=r=>this.#m(r)}show(e){this.#a===void 0&&(this.#i=e,e.lattice!=="square"&&(this.#s[0]=0),this.#c())}get#l(){let[e=0,o=0,r=0]=this.#i?.size??[],n=this.#i?.
lattice==="square"?1:2;return[e+1,Math.max(o+1,Math.ceil(this.#o*.7)),Math.max(r+n,this.#o*n)]}#c(){let e=this.#i;if(!e)return;let[[o,r,n],[s]]=[this.#l,this.#s];this.#n.clear();for(let c=0;c<r;c++)for(let d=0;d<
n;d++){let m=[s,c,d];if(!e.admits(m))continue;let u=e.signAt(m),h=`${u?"filled":""} ${u&&u!=="#"?"special":""} ${String(m)===String(this.#s)?"cursor":""}`;this.#n.set(T("polygon",{class:h,points:Qr(e.
lattice,c,d).join(" ")}),m)}let[i,l]=e.lattice==="square"?[n,r]:[(n+1)/2,(r+.34)*le];this.#e.setAttribute("viewBox",`-0.05 -0.05 ${i+.1} ${l+.1}`),p(this.#e,...this.#n.keys()),this.#t.element.hidden=e.
lattice!=="square",this.#t.update(`Layer ${s+1}`,s>0,s+1<o)}#d({clientX:e,clientY:o}){return this.#n.get(document.elementFromPoint(e,o)??this.#e)}#u=e=>{let o=this.#a===void 0?void 0:this.#d(e);o&&(this.#s=
o,this.#i?.paint(o,this.#a===!0),document.elementFromPoint(e.clientX,e.clientY)?.classList.toggle("filled",this.#a))};#h(){this.#a===void 0||!this.#i||(this.#a=void 0,this.#c(),this.#r(this.#i))}#p([e,
o,r]){let[[n,s,i],[,l,c]]=[this.#s,this.#l],m=[0,this.#i?.lattice!=="hexagonal"?0:r||(i%2===0?1:-1)].map(u=>[n+e,s+o,i+r+u]);this.#s=m.find(u=>this.#i?.admits(u)&&u[1]<l&&u[2]<c)??this.#s,this.#c()}#m(e){
let o=Re[e.key];!o&&e.key!==" "||(e.preventDefault(),o?this.#p([0,...o]):this.#f())}#f(){this.#a=!this.#i?.signAt(this.#s),this.#i?.paint(this.#s,this.#a),this.#h()}};var Xr=4e3,Tt=t=>fe(({tiling:e})=>{if(!e)throw new Error("this puzzle can be edited only as text");let o=e.grid==="square"?{}:{grid:e.grid};return kt({...o,...e.source,...t(e.source)})}),Go=({pieces:t=[]})=>(Array.
isArray(t)?t:[t]).map(e=>St(e)?e:{set:e}),et=t=>Tt(e=>({pieces:t(Go(e))})),tt=class extends HTMLElement{#e=new Ne(10,e=>this.#n(Tt(()=>({board:e.toString()}))));#t=a("ul",{className:"pieces"});#o=a("i\
nput",{type:"checkbox",onchange:()=>this.#n(Tt(()=>({fill:!this.#o.checked})))});#r;connectedCallback(){p(this,a("h3",{},"Board"),this.#e.element,v("Click or drag to add and remove cells."),a("label",
{className:"check"},this.#o,"Cells may stay empty"),a("h3",{},"Pieces, and how many of each"),this.#t,a("div",{className:"row"},w("Add a set",()=>this.#a()),w("Draw a piece",()=>this.#l()))),f.watch(({
view:e})=>{this.#r=e?.tiling??this.#r,e?.tiling&&this.#i()})}#n(e){e.catch(o=>{x(o),this.#i()})}#i(){let e=this.#r;if(!e)return;let o=Le.ofBoard(e),[,r,n]=o.size;this.#e.element.hidden=r*n>Xr,this.#e.
element.hidden||this.#e.show(o),this.#o.checked=/^(false|no|off)$/i.test(String(e.source.fill)),p(this.#t,...Go(e.source).map((s,i)=>this.#s(s,i)))}#s(e,o){let r=F(String(e.name??e.set??`piece ${o+1}`)),
n=a("input",{value:String(e.count??1),ariaLabel:`How many of ${r}`,title:"Such as 2, 0-3, 1+ or unlimited"});n.onchange=()=>this.#n(et(i=>i.with(o,{...e,count:n.value})));let s=$("close",`Remove ${r}`,
()=>this.#n(et(i=>i.toSpliced(o,1))));return a("li",{},a("span",{},r,e.only!==void 0&&a("small",{},` ${e.only}`)),n,s)}#a(){let[e,o]=[Ce(this.#r?.sets??[]),a("input",{placeholder:"All of them"})],r=()=>({
set:e.value,...o.value.trim()?{only:o.value.trim().split(/[\s,]+/)}:{}});ge({title:"Add a set",fields:[H("Set",e),H("Only the pieces named",o)],submit:()=>et(n=>[...n,r()])})}#l(){let[e,o]=[new Le(this.#r?.
grid??"square"),new Ne(6)],[r,n]=[a("input"),a("input",{value:"1"})],s=Ce(["It may turn and flip","It may turn, but not flip","It may neither turn nor flip"]),i=()=>({...r.value?{name:r.value}:{},shape:e.
toString(),count:n.value,turn:s.selectedIndex<2,flip:s.selectedIndex<1});o.show(e),ge({title:"Draw a piece",fields:[o.element,H("Name (optional)",r),H("How many, such as 2, 0-3 or unlimited",n),H("Mov\
es",s)],submit:()=>et(l=>[...l,i()])})}};var ot={state:"none",headline:"No solution."},Vo={state:"one",headline:"One solution."},Yr={state:"many",headline:"Many solutions."},Ho=t=>({state:"busy",headline:t,busy:!0});function jo({source:t,view:e,
fault:o}){if(t.text.trim()==="")return{state:"plain",headline:"Nothing here yet.",detail:"Paste or drop a problem, or open an example."};if(o)return{state:"fault",headline:o.line?`Line ${o.line} has a\
n error.`:"This cannot be read.",detail:o.message};if(!e)return Ho(document.body.dataset.sound?"Reading\u2026":"Starting the solver\u2026");let r=e.sudoku?.clash;return r?{...ot,detail:J(r.message),scene:{
tints:V(r.cells,"clash")}}:e.sudoku||e.kind==="tiling"?Ho("Solving\u2026"):{state:"plain",headline:`${F(e.noun)}.`,detail:e.size}}async function Et(t,{source:e,signal:o}){let{result:r,stopped:n}=await C(
t,e,{signal:o});if(n)throw new Error(n);return r}async function Bo(t,e,o){let{status:r,unique:n,solution:s}=await Et("solve",t);if(n&&!/= \?$/m.test(e.yaml))return{...Vo,scene:{digits:oe(s)}};if(r==="\
none"){o({...ot,detail:"Looking for the clues that clash\u2026",busy:!0});let{core:g=[]}=await Et("why",t),y=["The grid has none even without its clues.","One clue cannot hold."][g.length]??`${q(g.length,
"clue")} clash.`;return{...ot,detail:y,scene:{clues:V(g,"clash")}}}let i=n?Vo:Yr;o({...i,detail:"Finding the true candidates\u2026",busy:!0});let{candidates:l=[],open:c}=await Et("candidates",t),d=e.cells.
filter((g,y)=>l[y]?.length!==1),m=l.map(g=>g.length===1?Number(g[0]):e.lowest-1),u=d.length<=e.cells.length/2,h=n?"":`They differ in ${q(d.length,"cell")}.`;return{...i,detail:h,scene:{digits:m,candidates:l,
open:c,tints:V(u?d:[],"differ")}}}async function Fo(t){let{result:e,stopped:o,note:r}=await C("solve",t.source,{signal:t.signal});if(e.status==="none")return{...ot,detail:t.view.size};if(e.status!=="s\
olved")throw new Error(o);return{state:"one",headline:"It can be tiled.",detail:J(o??r??t.view.size??""),scene:await Ae(t,e)}}var Zr=120,rt=class extends HTMLElement{#e=a("p",{role:"status"});#t=a("div",{className:"row"});#o=w("Stop",()=>this.#r.abort(),"stop");#r=new AbortController;#n={state:"plain",headline:""};#i=0;connectedCallback(){
p(this,a("span",{className:"lamp"}),this.#e,this.#o,this.#t),f.watch(e=>this.#c(e))}#s({state:e,headline:o,detail:r,scene:n={},busy:s=!1}){let{view:i}=f.get(),l=i?.sudoku&&He().length>0&&!s&&" Mind th\
e warnings.";this.dataset.state=e,this.#o.disabled=!s||!i,p(this.#e,a("strong",{},o)," ",a("span",{},r,l)),me.set(n)}#a(e){let o=this.#n.busy;this.#n=e,this.ariaBusy=String(e.busy===!0),e.busy&&!o?this.#i=
setTimeout(()=>this.#l(),Zr):(!e.busy||!this.#i)&&this.#l()}#l(){clearTimeout(this.#i),this.#i=0,this.#s(this.#n)}async#c(e){let{view:o,fault:r}=e;if((o||r)&&p(this.#t,...en(e)),this.#a(jo(e)),!o||!this.#n.
busy)return;this.#r=new AbortController;let n={...e,view:o,signal:AbortSignal.any([e.signal,this.#r.signal])};try{let s=await(o.sudoku?Bo(n,o.sudoku,i=>this.#a(i)):Fo(n));e.signal.aborted||this.#a(s)}catch(s){
if(e.signal.aborted)return;let{state:i,headline:l}=this.#n.state==="busy"?{state:"unknown",headline:"Not known."}:this.#n;this.#a({state:i,headline:l,detail:_(s)?"It was stopped.":M(s)})}}};function en({
source:t,view:e,fault:o}){let r=e?.more??o?.more;if(t.index===1&&!r)return[];let n=(s,i,l,c)=>Object.assign($(s,i,()=>X({...t,index:t.index+l})),{disabled:c});return[n("back","Previous puzzle",-1,t.index===
1),a("span",{},`Puzzle ${t.index}`),n("next","Next puzzle",1,!r)]}var ce=t=>ee(t,HTMLButtonElement),zo=!1;function Io({view:t,fault:e,source:o}){let r=document.body.dataset;if(ce("undo").disabled=!Vt(),ce("redo").disabled=!Ht(),!t&&!e)return;ce("export").disabled=!t,
r.kind=o.text.trim()?t?.kind??r.kind:"",r.sound=String(!e);let n=!!(t?.sudoku?.yaml||t?.tiling);r.tab=n&&!zo?"draw":"text",ce("draw-tab").disabled=!n,ce("draw-tab").ariaPressed=String(r.tab==="draw"),
ce("text-tab").ariaPressed=String(r.tab==="text");let s=t?.title??o.name;ee("title",HTMLElement).textContent=s,document.title=s?`${s} \xB7 xsolve`:"xsolve"}function At(t){zo=t,Io(f.get())}function tn(){
let t={open:go,undo:ht,redo:ft,share:()=>Qt().catch(x),export:Xt,help:()=>ee("keys",HTMLDialogElement).showModal(),"draw-tab":()=>At(!1),"text-tab":()=>At(!0)};for(let[e,o]of Object.entries(t))ce(e).onclick=
o;ee("text",HTMLElement).addEventListener("input",()=>At(!0)),document.addEventListener("keydown",e=>{let o=e.key.toLowerCase();ue(e)||!(e.ctrlKey||e.metaKey)||o!=="z"&&o!=="y"||(e.preventDefault(),o===
"y"||e.shiftKey?ft():ht())}),addEventListener("hashchange",()=>mt().then(e=>e&&X(e))),wo()}async function on(){je(await mt()??{text:ho,name:"",index:1});let t={"verdict-bar":rt,"text-editor":Ze,"probl\
em-stage":qe,"answer-panel":Ie,"sudoku-board":We,"sudoku-keypad":Ye,"sudoku-palette":Qe,"clue-list":Xe,"tiling-editor":tt};for(let[o,r]of Object.entries(t))customElements.define(o,r);let e;f.watch(o=>{
Io(o),o.source!==e&&Mt(o.source,o.signal).catch(x),e=o.source}),tn()}on().catch(x);})();
