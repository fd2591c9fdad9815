/* Generated from internal/web/page by "npm run build". DO NOT EDIT. */
"use strict";(()=>{var it=o=>o.filter(e=>e!==!1&&e!==void 0);function a(o,e={},...t){let r=document.createElement(o);return r.append(...it(t)),Object.assign(r,e)}function E(o,e={},...t){let r=document.createElementNS("h\
ttp://www.w3.org/2000/svg",o);for(let[n,s]of Object.entries(e))r.setAttribute(n,String(s));return r.append(...it(t)),r}function p(o,...e){o.replaceChildren(...it(e))}function oe(o,e){let t=document.getElementById(
o);if(!(t instanceof e))throw new Error(`the page lacks #${o}`);return t}var ue=o=>E("svg",{class:"icon","aria-hidden":"true"},E("use",{href:`#${o}-icon`})),w=(o,e,t="")=>a("button",{type:"button",className:t,
onclick:e},o),$=(o,e,t)=>a("button",{type:"button",className:"quiet square",title:e,ariaLabel:e,onclick:t},ue(o)),v=(...o)=>a("p",{className:"note"},...o),st=2e3;function W(o,e){let t=(n,s)=>a("tr",{},
...s.map(i=>a(n,{},i))),r=a("tbody",{},...e.slice(0,st).map(n=>t("td",n)));return a("div",{className:"table",tabIndex:0},a("table",{},a("thead",{},t("th",o)),r),e.length>st&&v(`These are the first ${st}\
 rows of ${e.length}. The command prints them all.`))}var me=o=>o.target instanceof Element&&o.target.closest("textarea, input:not([type=checkbox], [type=range]), form")!==null,at=(o,e)=>new DOMPoint(
e.clientX,e.clientY).matrixTransform(o.getScreenCTM()?.inverse()),Le={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]};var V=o=>o.replace(/^(?!xsolve|r\d)./,e=>e.toUpperCase()),F=o=>V(o)+(/[.?!]$/.test(o)?"":"."),q=o=>BigInt(o).toLocaleString("en"),K=(o,e)=>`${q(o)} ${e}${String(o)==="1"?"":"s"}`;function U(o){return o<
.001?"<1 ms":o<1?`${Math.round(o*1e3)} ms`:o<120?`${o.toFixed(o<10?1:0)} s`:o<7200?`${Math.round(o/60)} min`:`${Math.round(o/3600).toLocaleString("en")} h`}var M=o=>F(o instanceof Error?o.message:String(
o));var Ho=5e3,At=0;function re(o){let e=oe("toast",HTMLElement);e.textContent=o,clearTimeout(At),At=setTimeout(()=>e.replaceChildren(),Ho)}var J=o=>o instanceof DOMException&&o.name==="AbortError";function x(o){
J(o)||re(M(o))}var Et="#v1=",lt="xsolve-work-v1",Go=1e5,Bo=16<<20;function ct(o){return btoa(Array.from(o,e=>String.fromCharCode(e)).join(""))}async function dt(o){let e=new Blob([JSON.stringify(o)]).stream().pipeThrough(
new CompressionStream("deflate")),t=new Uint8Array(await new Response(e).arrayBuffer());if(!(t.length>Go*3/4))return new URL(Et+ct(t).replaceAll("+","-").replaceAll("/","_").replaceAll("=",""),location.
href).href}function Ct(o){let{text:e,name:t,index:r}=JSON.parse(o);if(typeof e!="string"||typeof t!="string"||typeof r!="number")throw new Error("not a source");return{text:e,name:t,index:r}}async function jo(o){
let e=Uint8Array.from(atob(o.replaceAll("-","+").replaceAll("_","/")),n=>n.charCodeAt(0)),t=new Blob([e]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(new TextDecoderStream).getReader(),
r="";for(let n=await t.read();!n.done;n=await t.read())if(r+=n.value,r.length>Bo)throw new Error("too large");return Ct(r)}async function ut(){if(location.hash.length>1)try{return await jo(location.hash.
replace(Et,""))}catch{re("The puzzle in this address is damaged or cut short, so it was not opened.")}try{return Ct(localStorage.getItem(lt)??"")}catch{return}}async function Pt(o,e){let t=!0;try{localStorage.
removeItem(lt),localStorage.setItem(lt,JSON.stringify(o))}catch{t=!1}let r=await dt(o);e.aborted||(history.replaceState(null,"",r??location.pathname),!r&&!t&&re("This text is too large for the browser\
 to keep: a reload would lose it."))}var C=class{#e;#t=[];constructor(e){this.#e=e}get(){return this.#e}set(e){this.#e=e;for(let t of this.#t)t(e)}watch(e){this.#t.push(e),e(this.#e)}};var z=new C({}),Q=new C(void 0),Re=new C(!0);function X(){let o=z.get();return Q.get()??(Re.get()?o:{...o,digits:void 0,candidates:void 0})}function pe(o){for(let e of[z,Q,Re])e.watch(()=>o(X()))}var G=(o,e)=>new Map(
o?.map(t=>[t,e])),ne=o=>Array.isArray(o)?o.map(Number):void 0;var $t=async(o,e,t)=>{let n=(await fetch("api",{method:"POST",body:o,signal:e}).catch(()=>{throw e.throwIfAborted(),new Error("the server does not answer: is xsolve serve still running?")})).body?.pipeThrough(
new TextDecoderStream).getReader(),s="";for(let i=await n?.read();i?.value!==void 0;i=await n?.read()){let[l,...c]=i.value.split(`
`),d=[s+l,...c];s=d.pop()??"",d.forEach(t)}};var Se=[],Mt;function Ot(o){let e=new Worker("worker.js");return e.postMessage(o),e}var Nt=async(o,e,t)=>{Mt??=WebAssembly.compileStreaming(fetch("xsolve.wasm"));let r=await Mt;e.throwIfAborted();let n=Se.
pop()??Ot(r),s=performance.now(),{promise:i,resolve:l,reject:c}=Promise.withResolvers(),d=0,m=()=>{c(e.reason),d=setTimeout(()=>u(!1),250)},u=h=>{clearTimeout(d),e.removeEventListener("abort",m),h&&Se.
length<2&&performance.now()-s<3e3?Se.push(n):n.terminate(),Se.length===0&&Se.push(Ot(r))};return e.addEventListener("abort",m),n.onmessage=({data:h})=>{h===null?(u(!0),l()):e.aborted||t(h)},n.onerror=
h=>{h.preventDefault(),u(!1),c(new Error("the solver failed, perhaps for lack of memory: xsolve serve can take larger problems"))},n.postMessage(o),i};var Fo=1,zo=document.documentElement.dataset.solver==="wasm"?Nt:$t,Te=class extends Error{place;constructor(e,t){super(e),this.place=t}};function Io(o,e,t){return Number.isInteger(e)&&!Number.isSafeInteger(
e)?t?.source??e:e}async function S(o,e,t={}){let r=t.signal??new AbortController().signal,n=new Error("the answer broke off");if(await zo(JSON.stringify({version:Fo,verb:o,...e}),r,s=>{let i=JSON.parse(
s,/\d{16}/.test(s)?Io:void 0);"progress"in i?t.progress?.(i.progress):"solution"in i?t.solution?.(i.solution):n="error"in i?new Te(i.error.message,i.error):i}),r.throwIfAborted(),n instanceof Error)throw n;
return n}var Vo=500,[he,He]=[[],[]],De=new AbortController,Rt=Promise.resolve(),Lt=Promise.resolve(),f=new C({source:{text:"",name:"",index:1},signal:De.signal}),Dt=()=>he.length>0,Ht=()=>He.length>0;function Ae(){
let o=f.get();return o.view&&{...o,view:o.view}}var Ge=()=>f.get().view?.warnings?.filter(({code:o})=>o!=="open-clues")??[];function Be(o,e){De.abort(),De=new AbortController;let{signal:t}=De;f.set({source:o,
signal:t,view:e}),!e&&(Rt=S("read",o,{signal:t}).then(({result:r})=>f.set({source:o,signal:t,view:r}),r=>{let n=r instanceof Te?r.place:{};t.aborted||f.set({source:o,signal:t,fault:{...n,message:M(r)}})}))}
function Y(o,e){let t=f.get().source;t.text===o.text&&t.name===o.name&&t.index===o.index||(he.push(t),he.splice(0,he.length-Vo),He.length=0,Be(o,e))}var je=(o,e="")=>Y({text:o,name:e,index:1});function mt(o){
let e=Lt.then(o);return Lt=e.catch(()=>{}),e}function fe(o){return mt(async()=>{await Rt;let e=Ae();if(!e)return;let t=o(e.view),{result:r}=await S("read",{text:t},{signal:e.signal});Y({text:r.sudoku?.
yaml||t,name:"",index:1},r)})}function Gt(o,e){let t=o.pop();t&&(e.push(f.get().source),Be(t))}var pt=()=>mt(()=>Gt(he,He)),ht=()=>mt(()=>Gt(He,he));var Fe=class{element;problem;settings;#e=new AbortController;#t=a("div",{className:"body",ariaLive:"polite"});#r=a("footer");constructor(e,t,r){let n=AbortSignal.any([t.signal,this.#e.signal]);this.problem=
{...t,signal:n},this.settings=r;let s=a("header",{},a("h2",{},e),$("close","Close the answer",()=>this.close()));this.element=a("section",{className:"card"},s,this.#t,this.#r),n.addEventListener("abor\
t",()=>{this.element.remove(),Q.set(void 0)})}close(){this.#e.abort()}say(...e){p(this.#t,...e)}show(e){this.problem.signal.aborted||Q.set(e)}fail=e=>{J(e)||p(this.#r,a("p",{className:"fault",role:"al\
ert"},M(e)))};async ask(e,t={},r){let[n,s]=[new AbortController,performance.now()],[i,l]=[a("progress",{ariaLabel:"Progress"}),v()],c,d=()=>U((performance.now()-s)/1e3),m=setInterval(()=>{c?.done&&(i.
value=c.done);let h=[d(),c?.solutions&&K(c.solutions,"solution"),c?.remaining&&`about ${U(c.remaining)} left`];l.textContent=h.filter(Boolean).join(" \xB7 ")},250),u=w("Stop",()=>n.abort());p(this.#r,
a("div",{className:"progress"},i,u),l),this.element.ariaBusy="true";try{let h=AbortSignal.any([this.problem.signal,n.signal]),g=k=>{c=k},y=await S(e,{...this.problem.source,engine:this.settings.engine,
...t},{signal:h,solution:r,progress:g});return p(this.#r,...this.#n(y)),y}catch(h){if(!n.signal.aborted)throw h;let g=c?.solutions&&c.solutions!=="0"?` It had found ${K(c.solutions,"solution")}.`:"";p(
this.#r,se(`Stopped after ${d()}, before the search was done.${g}`));return}finally{clearInterval(m),this.element.ariaBusy="false"}}#n({result:e,stopped:t}){let{warnings:r=[],engine:n,seconds:s}=e,i=r.
filter(c=>!this.problem.view.warnings?.some(d=>d.message===c.message)),l=[n&&`Engine ${n}`,U(s)].filter(Boolean).join(" \xB7 ");return[t&&se(t),...i.map(c=>se(c.message)),v(l)]}},se=o=>a("p",{className:"\
warning"},F(o)),T=(o,e="")=>a("p",{className:`headline ${e}`},o);var Z=class{element;#e=a("span");#t;#r;constructor(e,t){let r=s=>(s<0?this.#t:this.#r).ariaDisabled!=="true"&&t(s);this.#t=$("back",`Previous ${e}`,()=>r(-1)),this.#r=$("next",`Next ${e}`,()=>r(1));let n=({
key:s})=>{(s==="ArrowLeft"||s==="ArrowRight")&&r(s==="ArrowLeft"?-1:1)};this.element=a("div",{className:"pager",onkeydown:n},this.#t,this.#e,this.#r)}update(e,t,r){this.#e.textContent=e,this.#t.ariaDisabled=
String(!t),this.#r.ariaDisabled=String(!r)}};var ze=1e4,qo=20,_o=6;async function Ee({source:o,view:e,signal:t},r){return e.sudoku?{solution:r,digits:ne(r.solution)}:e.picture?{solution:r,picture:(await S("draw",{...o,solution:r.solution},{signal:t})).
output}:{solution:r}}async function Bt(o){let e=[],t,r=()=>e.length>1&&W(["Found after",o.problem.view.objective??"","Bound"],e.slice(-_o)),n=new ft(o);if(o.settings.distinct)return n.start();let s=await o.
ask("solve",{},i=>{t=i,i.cost!==void 0&&(e.push([U(i.seconds),q(i.cost),i.bound===void 0?"":q(i.bound)]),o.say(...jt(o,i),r()))});t=s?s.result:t,t?.status==="solved"?await n.start(t,r()):o.say(s?.result.
status==="none"?T("No solution","bad"):T("Not known"))}function jt(o,{cost:e,bound:t,optimal:r}){if(e===void 0)return[];let n=t===void 0?[]:[v(`The best so far. No solution is better than ${q(t)}.`)];
return[T(`${o.problem.view.objective} ${q(e)}`),...r?[v("This is proved to be the best.")]:n]}var ft=class{#e;#t=new Z("solution",e=>this.#u(this.#o+e).catch(this.#e.fail));#r=a("div");#n=new Map;#o=0;#a=0;#s=!1;#i=!1;constructor(e){
this.#e=e}async start(e,t){if(e?this.#l(e):await this.#c(),this.#s||=e?.unique===!0,this.#n.size===0)return this.#e.say(this.#s?T("No solution","bad"):T("Not known"));this.#e.say(this.#t.element,this.#r,
t),await this.#u(0)}#l(e){let t=JSON.stringify(e.solution);this.#n.has(t)||this.#n.set(t,e)}async#c(){let{distinct:e}=this.#e.settings,t=e?ze/10:Math.min(Math.max(qo,this.#a*5),ze);this.#i=!0;try{let r=await this.#e.
ask("solve",{limit:t,distinct:e},n=>this.#l(n));this.#s=r?.result.complete===!0,(r||e)&&(this.#a=e?ze:t)}finally{this.#i=!1}}get#d(){return!this.#s&&this.#a<ze}async#u(e){e>=this.#n.size&&this.#d&&!this.#i&&
await this.#c();let t=this.#n.size,r=Math.min(e,t-1),n=[...this.#n.values()][r];if(!n)return;this.#o=r;let s=this.#s||t>1?` of ${q(t)}${this.#s?"":"+"}`:"";this.#t.update(this.#s&&t===1?"The only solu\
tion":`Solution ${r+1}${s}`,r>0,r+1<t||this.#d),p(this.#r,...jt(this.#e,n));let i=await Ee(this.#e.problem,n);r===this.#o&&this.#e.show(i)}};async function Ft(o){let{distinct:e}=o.settings,{result:t}=await o.ask("count",{distinct:e})??{};if(!t?.complete||!t.count)return o.say(T("Not known"));o.say(T(K(t.count,"solution")),e&&v("Symmetric o\
nes are counted once."))}async function zt(o){let{result:e}=await o.ask("why")??{};if(!e)return;o.say(a("p",{className:"prose"},e.explanation));let t=o.problem.view.sudoku;if(!t)return o.show(e.solution===
void 0?{}:await Ee(o.problem,e));let[r,n]=[ne(e.solution),ne(e.second)];if(!r)return o.show({clues:G(e.core,"clash")});if(!n)return o.show({clues:G(e.spare,"spare")});let s=i=>r[i]!==n[i];o.show({digits:r.
map((i,l)=>s(l)?t.lowest-1:i),candidates:r.map((i,l)=>[i,n[l]??i]),tints:G(t.cells.filter((i,l)=>s(l)),"differ")})}async function It(o){let{result:e}=await o.ask("minimize")??{};if(!e)return;let{puzzle:t,
removed:r=[],status:n,complete:s}=e;if(!t)return o.say(n==="none"?T("No solution","bad"):T("Not known"));if(r.length===0)return o.say(T(s?"It needs every clue":"Not known"));o.show({clues:G(r,"spare")}),
o.say(T(K(r.length,"spare clue")),v("Without all those that are marked, it still has one solution. It may get much harder."),w("Remove them",()=>fe(()=>t).catch(o.fail),"primary"))}var Ko={agree:["The\
 engines agree","good"],disagree:["The engines disagree","bad"],inconclusive:["Too few engines finished",""]};async function Vt(o){o.say(v(`${o.problem.view.engines.length} engines take turns, each fo\
r a few seconds at most.`));let{result:e}=await o.ask("check")??{};if(!e)return o.say();let{objective:t}=o.problem.view,r=e.results.map(({engine:n,outcome:s,count:i,complete:l,cost:c,seconds:d,error:m=""})=>[
n,s==="answered"?`${q(i)}${l?"":"+"}`:a("span",{className:"note",title:m},s),...t?[c===void 0?"":q(c)]:[],U(d)]);o.say(T(...Ko[e.verdict]),...(e.faults??[]).map(se),W(["Engine","Solutions",...t?[t]:[],
"Time"],r))}function ie(o,e,...t){let r=a("header",{},a("h2",{},o),$("close","Close",()=>n.close())),n=a("dialog",{className:e,ariaLabel:o,onclose:()=>n.remove()},r,...t);return n.setAttribute("closedby","any"),document.
body.append(n),n.showModal(),n}var B=(o,e)=>a("label",{className:"field"},a("span",{},o),e),Ce=(o,e=o[0]??"")=>a("select",{value:e},...o.map(t=>a("option",{},t)));function ge({title:o,fields:e,submit:t,
remove:r}){let n=a("p",{className:"fault",role:"alert"}),s=u=>u().then(()=>d.close(),h=>n.replaceChildren(M(h))),i=u=>{u.preventDefault(),s(t)},l=a("footer",{},r&&w("Remove",()=>s(r),"danger"),a("butt\
on",{className:"primary"},"OK")),c=a("form",{onsubmit:i},...e,n,l),d=ie(o,"small",c);d.removeAttribute("closedby");let m=c.querySelector("input, textarea, select");m?.focus(),m instanceof HTMLInputElement&&
m.select()}var Jo=[["csp","AC-3, then backtracking"],["ac3","AC-3 alone"],["dlx","Dancing links"]];async function qt(o){let e=async(r,n)=>{let s=(await o.ask("trace",{engine:r}))?.output;if(!s)return;let i=a("if\
rame",{src:"replay.html",title:"The replay"});i.sandbox.add("allow-scripts"),i.addEventListener("load",()=>i.contentWindow?.postMessage(s,"*"),{once:!0}),ie(n,"full",i),i.focus()},t=Jo.filter(([r])=>o.
problem.view.engines.includes(r));o.say(v("Replay a search step by step, beside its tree."),a("div",{className:"column"},...t.map(([r,n])=>w(n,()=>e(r,n).catch(o.fail)))))}function Wo(o,e,t,r){let{digits:n,candidates:s}=structuredClone(e);for(let{placed:u=[],removed:h=[]}of t.slice(0,r)){for(let{cell:g,digit:y}of u)n[o.cells.indexOf(g)]=y;for(let{cell:g,digit:y}of h){let k=o.
cells.indexOf(g);s[k]=s[k]?.filter(R=>R!==y)??null}}let{cells:i,placed:l=[],removed:c,clue:d}=t[r]??{},m=G(i,"focus");for(let{cell:u}of l)m.set(u,"placed");return{digits:n,candidates:s,placed:l,struck:c,
tints:m,clues:G(d?[d]:[],"focus")}}async function _t(o){let e=o.problem.view.sudoku,{result:t}=await o.ask("steps")??{};if(!t||!e)return;let{start:r,steps:n=[],status:s,rating:i,stalled:l,approximate:c}=t;
if(!r||s==="none")return o.say(s==="none"?T("No solution","bad"):T("Not known"));let d=s==="solved"?"The puzzle is solved.":l?"No technique goes further from here.":"It was stopped here.",m=a("div",{className:"\
step"}),u=a("input",{type:"range",max:String(n.length),value:"0",ariaLabel:"Step",oninput:()=>g(u.valueAsNumber)}),h=new Z("step",R=>g(u.valueAsNumber+R)),g=R=>{let H=n[R];u.valueAsNumber=R,h.update(H?
`Step ${R+1} of ${n.length}`:"The end",R>0,H!==void 0);let rt=H?.chain&&a("ol",{},...H.chain.map(({text:nt})=>a("li",{},nt)));p(m,H&&a("h3",{},V(H.technique),a("span",{},H.rating.toFixed(1))),a("p",{},
H?.text??d),rt),o.show(Wo(e,r,n,R))},y=`On Sudoku Explainer's scale${c?", which fits a variant only roughly":""}.`,k=i===void 0?[]:[T(`Rating ${i.toFixed(1)}${l?"+":""}`),v(y)];o.say(...k,h.element,u,
m),g(0)}var Uo=[{label:"Solve",about:"Find a solution, and page through the others",run:Bt},{label:"Count",about:"Count all the solutions",run:Ft},{label:"Why",about:"Say why there is no solution, one, or sev\
eral",run:zt},{label:"Steps",about:"Solve it as a person would, and rate it",run:_t,kinds:["sudoku"]},{label:"Minimize",about:"Find spare clues, and remove them",run:It,kinds:["sudoku"]},{label:"Cross\
-check",about:"Run every engine, and compare their answers",run:Vt},{label:"Watch",about:"Replay the search",run:qt,kinds:["sudoku","tiling","cover"]}],Kt=(o,e)=>a("label",{className:"check"},e,o),Ie=class extends HTMLElement{#e=a(
"select");#t=a("input",{type:"checkbox"});#r=a("div");#n;connectedCallback(){let e=Uo.map((l,c)=>{let d=w(l.label,()=>this.#o(l),c===0?"primary":"");return{action:l,element:Object.assign(d,{title:l.about})}}),
t=a("input",{type:"checkbox",checked:!0,onchange:()=>Re.set(t.checked)}),[r,n]=[Kt("True candidates",t),Kt("Up to symmetry",this.#t)],s=a("div"),i=a("div",{className:"settings"},r,n,a("label",{className:"\
check"},"Engine",this.#e));p(this,a("div",{className:"actions"},...e.map(({element:l})=>l)),i,s,this.#r),f.watch(({view:l,fault:c})=>{if(!l&&!c)return;for(let{action:m,element:u}of e)u.disabled=!l,l&&
(u.hidden=m.kinds?.includes(l.kind)===!1);if(p(s,...Ge().map(m=>se(m.message))),!l)return;r.hidden=l.kind!=="sudoku",n.hidden=l.kind!=="tiling"&&l.kind!=="cover",this.#t.checked&&=!n.hidden;let d=this.#e.
value;p(this.#e,...l.engines.map(m=>a("option",{selected:m===d},m)))})}#o(e){let t=Ae();if(!t)return;this.#n?.close();let r=new Fe(e.label,t,{engine:this.#e.value,distinct:this.#t.checked});this.#n=r,
p(this.#r,r.element),e.run(r).catch(r.fail)}};var Qo=o=>`light-dark(${o}, oklch(from ${o} calc(0.27 + 0.76 * pow(1 - l, 0.75)) c h))`,Xo=o=>`oklch(from ${o} round(l) 0 0)`;function Yo(o){let e=document.adoptNode(new DOMParser().parseFromString(o,
"image/svg+xml").documentElement);if(!(e instanceof SVGSVGElement))throw new Error("the picture is not SVG");return e}function we(o){let e=Yo(o);e.ariaLabel=e.querySelector("title")?.textContent??"",e.
querySelector("title")?.remove(),e.querySelector("rect")?.remove();for(let t of e.querySelectorAll("[fill], [stroke]"))for(let r of["fill","stroke"]){let n=t.getAttribute(r),s=r==="fill"&&t.matches(".\
literal");n?.startsWith("#")&&t.style.setProperty(r,s?Xo(n):Qo(n))}return e}var Zo=4096;async function Jt(o){let e=new Image;e.src=`data:image/svg+xml,${encodeURIComponent(o)}`,await e.decode();let t=Math.
min(3,Zo/Math.max(e.width,e.height)),r=new OffscreenCanvas(e.width*t,e.height*t);return r.getContext("2d")?.drawImage(e,0,0,r.width,r.height),r.convertToBlob()}var er=[["SudokuPad","sudokupad"],["f-puzzles","fpuzzles"],["Interactive Sudoku Solver","iss"]];function tr({kind:o,objective:e}){let t=o==="sudoku"?[["YAML","yaml"]]:[];return t.push(["CNF","cnf"]),e&&
t.push(["Weighted CNF","wcnf"]),o!=="formula"&&t.push(["Exact cover","dlx"],["Integer program","lp"]),t}function or(o,e){let t=URL.createObjectURL(e);a("a",{href:t,download:o}).click(),setTimeout(()=>URL.
revokeObjectURL(t),6e4)}async function Wt(){let o=await dt(f.get().source);if(!o)return re("This problem is too large for an address. Share its file instead.");await navigator.clipboard.writeText(o),re(
"The address is copied. It holds the whole problem.")}function Ut(){let{source:o,view:e}=Ae()??{};if(!e)return;let t=(e.title??e.kind).toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-"),r=a("div",{className:"\
outcome",role:"status"}),n=new AbortController,s=(u,h,g,y)=>w(u,async()=>{n.abort(),n=new AbortController,p(r,v("Working\u2026"));try{let k=h==="export"?{to:g}:{solution:Q.get()?.solution?.solution},{
output:R="",result:H}=await S(h,{...o,...k},{signal:n.signal}),rt=(H.warnings??[]).map(nt=>a("p",{className:"warning"},F(nt.message)));p(r,await y(R),...rt)}catch(k){J(k)||p(r,a("p",{className:"fault"},
M(k)))}}),i=(u,h)=>(or(`${t}.${u}`,h),v(`Saved as ${t}.${u}.`)),l=(u,h)=>[a("h3",{},u),a("div",{className:"row"},...h)],c=er.map(([u,h])=>s(u,"export",h,g=>rr(g.trim()))),d=[s("SVG","draw","",u=>i("sv\
g",new Blob([u]))),s("PNG","draw","",async u=>i("png",await Jt(u)))],m=tr(e).map(([u,h])=>s(u,"export",h,g=>i(h,new Blob([g]))));ie("Export","",...e.sudoku?l("A link to play",c):[],...e.picture?l(Q.get()?.
solution?"A picture, with the solution":"A picture",d):[],...l("A file",m),r).addEventListener("close",()=>n.abort())}function rr(o){let e=a("input",{value:o,readOnly:!0,ariaLabel:"The link",onfocus:()=>e.
select()}),t=w("Copy",()=>navigator.clipboard.writeText(o).then(()=>t.replaceChildren("Copied"),x),"primary"),r=o.startsWith("https://")&&a("a",{href:o,target:"_blank",rel:"noreferrer",className:"butt\
on"},"Open");return a("div",{className:"row link-field"},e,t,r)}var Qt=`% Four queens, one in each column: q[i] is the row of the i-th.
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
`;var Xt=`c Whom to invite: 1 Ada, 2 Ben, 3 Cleo, 4 Dev. A line that begins with h must hold;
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
`;var Yt=`| Eight queens: one in each rank and file, at most one in each diagonal.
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
`;var Zt=`| A weekend roster. Saturday's late shift needs two people. The cook and the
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
`;var eo=`# The digits after -> add up to the bulb before it. A bulb of two cells is a number of two digits.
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
`;var to=`# Each row, column and box holds every digit once. A dot is an empty cell.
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
`;var oo=`# Cells with the same letter form a region, and the regions replace the boxes.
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
`;var ro=`# Cells with the same letter form a cage: its digits differ, and add up to its sum.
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
`;var no=`# A white dot joins consecutive digits, and a black dot a digit and its double. All dots are given.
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
`;var so=`# Row 0 and column 0 lie outside the grid. A sandwich sums the digits between 1 and 9, an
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
`;var gt=`# Several kinds of clue on one grid. The page opens with this puzzle.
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
`;var io=`# Five grids: the middle one shares a box with each of the others.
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
`;var ao=`# Pieces of one's own, with counts. The planks keep the grain running one way.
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
`;var lo=`# 520 solutions, 65 of them distinct.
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
`;var co=`# 11,520 solutions, 240 of them distinct.
version: 1
title: The Soma cube
board: 3x3x3
pieces: soma
`;var uo=`| A week of fourteen shifts, and four people who work up to three each.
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
`;var mo=gt,vr=o=>[`${o}\xD7${o}`,`sudoku: 1
size: ${o}
`],xr={"New Sudoku":[4,6,8,9,12,16].map(vr),"New tiling":[["Squares",`board: 6x10
pieces: pentominoes
`],["Hexagons",`grid: hexagonal
board: 4x7
pieces: tetrahexes
`],["Triangles",`grid: triangular
board: 6x6
pieces: hexiamonds
`]],"Sudoku examples":[["Sampler",gt],["Classic",to],["Killer",ro],["Arrow",eo],["Kropki",no],["Jigsaw",oo],["Outside clues",so],["Samurai",io]],"Tiling examples":[["Pentominoes",lo],["A patio",ao],["\
Soma cube",co]],"Other examples":[["Eight queens",Yt],["A roster with costs",Zt],["An impossible roster",uo],["FlatZinc",Qt],["MaxSAT",Xt]]},kr=16<<20;async function po(o){if(!o)return;if(o.size>kr)throw new Error(
"this file is larger than 16 MiB (MaxText): give it to the command");let{output:e=""}=await S("unpack",{file:ct(new Uint8Array(await o.arrayBuffer()))});je(e,o.name.replace(/\.gz$/i,""))}function ho(){
let o=a("input",{type:"file",hidden:!0});o.onchange=()=>po(o.files?.[0]).then(()=>t.close(),x);let e=r=>()=>{je(r),t.close()},t=ie("Open","",a("div",{className:"drop"},a("div",{className:"row"},w("Cho\
ose a file\u2026",()=>o.click(),"primary"),w("Type or paste",e("")),o),v("Or paste or drop anywhere on the page: a grid, a puzzle's link, a tiling, an exact cover, FlatZinc or CNF.")),...Object.entries(
xr).flatMap(([r,n])=>[a("h3",{},r),a("div",{className:"row"},...n.map(([s,i])=>w(s,e(i))))]))}function fo(){let o=(e,t)=>{!t||t.files.length===0&&me(e)||(e.preventDefault(),document.querySelector("dia\
log")?.close(),t.files.length>0?po(t.files[0]).catch(x):t.getData("text").trim()&&je(t.getData("text")))};document.addEventListener("paste",e=>o(e,e.clipboardData)),document.addEventListener("drop",e=>o(
e,e.dataTransfer)),document.addEventListener("dragover",e=>e.preventDefault())}var Ve=class extends HTMLElement{connectedCallback(){pe(()=>this.#e()),f.watch(()=>this.#e())}#e(){let{view:e}=f.get();if(e?.sudoku&&p(this),!e||e.sudoku)return;let{solution:t,picture:r=e.picture}=X(),
n=r?we(r):void 0;n?.style.setProperty("--natural",`${n.viewBox.baseVal.width}px`);let s=t&&e.kind!=="tiling"&&Sr(e,t);p(this,s,n,!n&&!s&&a("p",{className:"empty"},"Press Solve, and the values appear h\
ere."))}};function wt(o){return Array.isArray(o)?o.some(Array.isArray)?o.map(wt).join(`
`):o.map(wt).join("  "):typeof o=="object"?JSON.stringify(o):String(o)}function Sr(o,{solution:e,options:t}){if(!Array.isArray(e)){let n=Object.entries(e??{}).map(([s,i])=>[s,a("samp",{},wt(i))]);return W(
["Variable","Value"],n)}if(!t){let n=e.map(Number).map(s=>[String(Math.abs(s)),String(s>0)]);return W(["Variable","Value"],n)}let r=t.map(({label:n,items:s,colors:i,cost:l},c)=>{let d=s.map(m=>i&&Object.
hasOwn(i,m)?`${m}:${i[m]}`:m);return[`${e[c]}${n?` (${n})`:""}`,a("samp",{},d.join(" ")),...o.objective==="Cost"?[String(l??0)]:[]]});return W(["Option","Items",...o.objective==="Cost"?["Cost"]:[]],r)}var be=(o,e)=>`r${o}c${e}`;function j(o){let[e=0,t=0]=o.slice(1).split("c").map(Number);return[e,t]}function I(o,e,t){let[r,n]=j(o);return be(r+e,n+t)}var ae=o=>o.match(/\br\d+c\d+\b/g)??[];function Pe(o,e){
let[t,r]=j(e);return Math.min(t,r)>=0&&t<=o.rows+1&&r<=o.columns+1&&!o.cells.includes(e)}var _=(o,e)=>e===void 0?void 0:o.symbols[e-o.lowest];var ye=class{grid;rules;#e=new Map;constructor(e){this.grid=e;for(let t of e.yaml.split(/^(?=\S)/m)){let r=t.indexOf(":");this.#e.set(t.slice(0,r),t.slice(r+1).trimEnd())}this.rules=this.#t("rules")}#t(e){
return(this.#e.get(e)??"").split(`
  - `).slice(1)}#r(e,t){this.#n(e,t.map(r=>`
  - ${r}`).join(""))}#n(e,t){t?this.#e.set(e,t):this.#e.delete(e)}#o(e,t){let{rows:r,columns:n,cells:s}=this.grid,i=new Map(s.map((c,d)=>[c,d])),l=c=>Array.from({length:n},(d,m)=>t(i.get(be(c+1,m+1))??
-1)??".").join(" ");this.#n(e,[" |",...Array.from({length:r},(c,d)=>l(d))].join(`
  `))}setText(e,t){this.#n(e,t&&` ${JSON.stringify(t)}`)}setGivens(e,t){let{grid:r}=this;this.#o("grid",s=>_(r,e.includes(r.cells[s]??"")?t:r.givens[s]));let n=s=>j(s)[0]>r.rows;this.setMarks(e,(s,i)=>t!==
void 0&&n(i)?[t]:[])}setMarks(e,t){let r=this.#t("candidates").filter(n=>!ae(n).some(s=>e.includes(s)));for(let n of e){let s=t(this.grid.allowed[this.grid.cells.indexOf(n)]??[],n);s.length>0&&r.push(
`${n} = ${s.join(" ")}`)}this.#r("candidates",r)}setRegions(e){this.#n("boxes",""),this.#o("regions",t=>"abcdefghijklmnopqrstuvwxyz0123456789"[e[t]??-1])}replace(e,t){let r=this.rules.indexOf(e);r>=0&&
this.rules.splice(r,1,...t?[t]:[])}toString(){return this.#r("rules",this.rules),this.#n("solution",""),[...this.#e].map(([e,t])=>`${e}:${t}
`).join("")}},O=o=>fe(({sudoku:e})=>{if(!e?.yaml)throw new Error("this puzzle can be edited only as text");let t=new ye(e);return o(t),t.toString()}),$e=o=>o.split(":",1)[0]??"";function ve(o){let e=new ye(
o).rules;return o.clues.filter(t=>!t.cell).map(({label:t,sentence:r=""},n)=>({entry:e[n]??t,label:t,sentence:r,cells:ae(e[n]??t)}))}function qe({side:o},e){let[t,r]=j(e);return[(r-.5)*o,(t-.5)*o]}function ee(o,e,t,r=0){let[[n,s],i]=[qe(o,e),o.side-2*r];return E("rect",{class:t,x:n-i/2,y:s-i/2,width:i,height:i,rx:r*2})}var bt=(o,e,t,r,n)=>E(
"text",{class:n,x:e,y:t+r*.35,"font-size":r},o);function go(o,{tints:e,clues:t}){let r=new Map,n=t?.size?[...ve(o),...o.clues.map(({label:s,cell:i})=>({label:s,cells:i?[i]:[]}))]:[];for(let{label:s,cells:i}of n){
let l=t?.get(s);if(l)for(let c of i)r.set(c,l)}return[...new Map([...r,...e??[]])].map(([s,i])=>ee(o,s,`tint ${i}`))}function wo(o,e){let t=(s=[])=>new Set(s.map(({cell:i,digit:l})=>`${i}=${l}`)),[r,n]=[
t(e.placed),t(e.struck)];return o.cells.flatMap((s,i)=>{if(_(o,o.givens[i]))return[];let[[l,c],d,m]=[qe(o,s),_(o,e.digits?.[i]),o.allowed[i]];return d?bt(d,l,c,o.digitSize,"found"):(e.candidates?.[i]??
m??[]).flatMap(u=>{let{X:h=0,Y:g=0}=o.offsets[u-o.lowest]??{},y=r.has(`${s}=${u}`)?"placed":n.has(`${s}=${u}`)&&"struck",k=bt(_(o,u),l+h,c+g,o.markSize,y||(m?"allowed":"candidate"));return y?[E("circl\
e",{class:y,cx:l+h,cy:c+g,r:o.markSize*.6}),k]:k})})}function bo(o,e){return o.cells.flatMap((r,n)=>{let[s=-1,[i,l]]=[e[n],qe(o,r)];if(s<0)return[];let c=ee(o,r,"region");return c.style.setProperty("-\
-hue",String(s*137.5)),[c,bt(o.symbols[s],i+o.side*.33,l+o.side*.33,o.side/4,"allowed")]})}var yo=(o,e)=>E("polyline",{class:"trail",points:e.map(t=>qe(o,t)).join(" ")});var P=new C("digit"),b=new C([]),D=new C([]),L=new C(void 0),le=new C([]),A=()=>f.get().view?.sudoku;function N(){let o=P.get();return typeof o=="string"?void 0:o.shape}var vo=()=>P.get()==="erase"||N()===
"outside"||N()==="diagonal";P.watch(()=>{D.set([]),L.set(void 0),b.set([])});var ko={law:"",composite:"",cage:"Drag over its cells, or click a clue to change it.",group:"Click or drag over its cells, then press Add.",copy:"Drag over the first group, then click where its copy s\
tarts.",corner:"Click a corner where four cells meet.",edge:"Click between two cells, or drag from one to the other.",mark:"Click a cell to add or remove it.",line:"Drag along the line, from its start\
.",arrow:"Drag from the circle along the arrow. For a pill, first Shift-click its cells.",outside:"Click beside a row or a column.",diagonal:"Click outside the grid."},te=o=>V(o.replace(/(?<=\w\w)(?<!anti|non)-(?=\w)/g,
" ").replace(/\b[^\Waeiouy]+\b/g,e=>e.toUpperCase())),Ar=[["down-right",1,1],["down-left",1,-1],["up-right",-1,1],["up-left",-1,-1]],xo=o=>o<0?-1:1;function Er(o,e,{down:t,right:r}){let[n,s]=[I(e,xo(t),
0),I(e,0,xo(r))];if(o==="edge")return[e,Math.abs(t)>Math.abs(r)?n:s];if(o!=="corner")return[e];let i=I(e,t<0?-1:0,r<0?-1:0);return[i,I(i,0,1),I(i,1,0),I(i,1,1)]}function Cr(o,e,t){let r=D.get();if(D.set(
[]),o!=="copy"&&o!=="arrow")return e.join(" ");if(r.length===0&&(o==="copy"||t))return void D.set(e);if(o==="arrow"){let d=r.length>0?r:e.slice(0,1);return`${d.join(" ")} -> ${e.filter(m=>!d.includes(
m)).join(" ")}`}let[[n,s],[i,l]]=[j(e[0]??""),j(r[0]??"")],c=e.length>1?e:r.map(d=>I(d,n-i,s-l));return`${r.join(" ")} -> ${c.join(" ")}`}async function So(o,e,t,r,n){let{shape:s,name:i}=o,[l]=t;if(!l)
return;let c=t.length===1?Er(s,l,r):t,d=s==="outside"||s==="diagonal";if(c.some(y=>Pe(e,y)!==d))return;let m=D.get().length>0,u=ve(e).findLast(y=>$e(y.entry)===i&&c.every(k=>y.cells.includes(k))),h=t.
length===1&&!m;if(u&&h&&(o.asks||s!=="mark"&&s!=="edge"))return vt(u.entry,o);if(h&&!n&&(s==="line"||s==="arrow"))return;if(b.set([]),s==="mark"&&!o.asks)return Pr(i,c);if(u&&s==="edge")return O(y=>y.
replace(u.entry));let g=Cr(s,c,n);g&&await Mr(o,e,g,c)}function Pr(o,e){let t=e.map(r=>`${o}: ${r}`);return O(r=>{let n=t.filter(s=>!r.rules.includes(s));r.rules=n.length>0?[...r.rules,...n]:r.rules.filter(
s=>!t.includes(s))})}var _e=o=>O(e=>{e.rules.push(o)}),To=o=>yt(`${o.name}: ${o.example}`,o,_e),$r=/r\d+c\d+(?:[ -]r\d+c\d+)*/;async function Mr(o,e,t,r){let{name:n,example:s=""}=o;if(s.startsWith("{"))
return yt(`${n}: ${s.replace($r,t)}`,o,_e);let i=Ar.filter(([,c,d])=>e.cells.includes(I(r[0]??"",c,d))),l=o.shape==="diagonal"?Ce(i.map(([c])=>c)):void 0;if(!o.asks)return _e(`${n}: ${t}`);b.set(r),Eo(
o,"",c=>_e(Ao(`${n}: ${t} ${l?.value??""}`,c)),void 0,l)}var Ao=(o,e)=>e?`${o.trim()} = ${e}`:o.trim();function Eo(o,e,t,r,n){let s=a("input",{value:e,required:!o.optional,autocomplete:"off"}),i=/ = \d+$/.
test(o.example??"");i&&(s.inputMode="numeric");let l=()=>{s.value="?",s.form?.requestSubmit()},c=o.asks==="digits"&&A()?.symbols.every(d=>/^\d$/.test(d));ge({title:te(o.name),fields:[B(`${V(o.asks??"")}${o.
optional?" (optional)":""}`,s),n&&B("Direction",n),v(o.sentence),i&&w("Show me the possible values",l)],submit:()=>t(c?s.value.replace(/\d(?=\d)/g,"$& "):s.value.trim()).then(()=>b.set([])),remove:r})}
function yt(o,e,t,r){let n=a("textarea",{value:o,rows:Math.min(8,o.split(`
`).length+2),spellcheck:!1});n.onkeydown=i=>{i.key!=="Enter"||i.shiftKey||(i.preventDefault(),n.form?.requestSubmit())};let s=e?.example&&v("For example: ",a("code",{},`${e.name}: ${e.example}`));ge({
title:te($e(o)),fields:[B("The clue",n),s],submit:()=>t(n.value.trim()),remove:r})}function vt(o,e,t=!1){let r=i=>O(l=>l.replace(o,i)),[n="",s=""]=o.split(" = ");t||!e?.asks||o.includes(`
`)?yt(o,e,r,r):Eo(e,s,i=>r(Ao(n,i)),r)}var Je=o=>{O(o).catch(x)},Co=()=>b.get().filter(o=>A()?.cells.includes(o));function xe(o={down:0,right:0},e=!1){let[t,r,n]=[A(),P.get(),b.get()];!t||n.length===0||(typeof r!="string"&&So(r,t,n,o,e).catch(
x),r==="erase"&&Je(s=>Po(s,n)),r==="region"&&n.length>1&&$o((L.get()??t).regions[t.cells.indexOf(n[0]??"")]??-1))}function Po(o,e){let t=o.grid.clues.some(({cell:n})=>n&&e.includes(n)),r=o.rules.findLast(
n=>ae(n).some(s=>e.includes(s)));t?o.setGivens(e):r&&o.replace(r)}function ke(o){let[e,t]=[A(),Co()];!e||t.length===0||(P.get()==="region"?$o(o===void 0?-1:o-e.lowest):o===void 0?Je(r=>Po(r,t)):P.get()!==
"marks"?Je(r=>r.setGivens(t,o)):Je(r=>r.setMarks(t,n=>n.includes(o)?n.filter(s=>s!==o):[...n,o])))}function $o(o){let[e,t]=[A(),Co()];if(!e)return;let r=(L.get()??e).regions.map((s,i)=>t.includes(e.cells[i]??
"")?o:s),n=s=>L.get()?.regions===r&&L.set(s?{regions:r,fault:s}:void 0);L.set({regions:r,fault:""}),O(s=>s.setRegions(r)).then(()=>n(),s=>n(J(s)?void 0:M(s)))}var Or=900,Ke={text:"",at:0,cells:b.get()};
function Mo(o){let e=A();if(!e)return!1;let t=Ke.cells===b.get()&&performance.now()-Ke.at<Or,r=e.symbols.map((n,s)=>e.lowest+s);for(let n of t?[Ke.text+o,o]:[o]){let s=r.find(i=>_(e,i)?.toLowerCase()===
n.toLowerCase());if(s!==void 0)return Ke={text:n,at:performance.now(),cells:b.get()},ke(s),!0}return!1}var Nr=.44,We=class extends HTMLElement{#e=E("g");#t=E("g");#r=E("g");#n=E("g");#o=E("svg",{tabindex:0,role:"application","aria-label":"The grid. Arrow keys move, and digits set givens."});#a=a("p",{className:"\
unseen",ariaLive:"polite"});#s=new DOMRect;#i="r1c1";#l;#c=!1;connectedCallback(){let e=this.#o;p(e,this.#e,this.#t,this.#r,this.#n),p(this,e,this.#a),e.onpointerdown=t=>this.#f(t),e.onpointermove=t=>this.#b(
at(e,t)),e.onpointerup=()=>this.#y(),e.addEventListener("touchend",t=>t.preventDefault()),e.onpointercancel=()=>{this.#l=void 0},e.onkeydown=t=>{!t.ctrlKey&&!t.metaKey&&!t.altKey&&this.#v(t)&&t.preventDefault()},
e.addEventListener("focus",()=>{b.get().length===0&&e.matches(":focus-visible")&&this.#g(0,0,!1)}),f.watch(({view:t})=>{if(!t?.sudoku||!t.picture)return;let r=we(t.picture);this.#s=DOMRect.fromRect(r.
viewBox.baseVal),p(this.#t,...r.children),L.set(void 0)}),pe(()=>this.#d());for(let t of[P,L])t.watch(()=>this.#d());for(let t of[b,D,le])t.watch(()=>this.#u())}#d(){let e=A();if(!e)return;let t=N()===
"outside"||N()==="diagonal",r=t?Lr(e):[],n=t?e.side+2:4,s=12,[i,l]=[Math.min(this.#s.left+s,-n),Math.min(this.#s.top+s,-n)],c=Math.max(this.#s.right-s,e.columns*e.side+n),d=Math.max(this.#s.bottom-s,e.
rows*e.side+n);this.#o.setAttribute("viewBox",`${i} ${l} ${c-i} ${d-l}`),this.style.setProperty("--ratio",String((c-i)/(d-l)));let m=e.cells.map(u=>ee(e,u,"paper"));p(this.#e,...m,...r.map(u=>ee(e,u,"\
ring",4))),P.get()==="region"?p(this.#r,...bo(e,(L.get()??e).regions)):p(this.#r,...go(e,X()),...wo(e,X())),this.#u()}#u(){let[e,t]=[A(),b.get()];if(!e)return;let r=N()==="line"||N()==="arrow";p(this.#n,
...[...le.get(),...D.get()].map(n=>ee(e,n,"tint focus")),...[...new Set(t)].filter(n=>this.#m(e,n)).map(n=>ee(e,n,"selected",2)),r&&yo(e,t),(this.#c||String(t)!==this.#i)&&ee(e,this.#i,"cursor",6))}#m(e,t){
return e.cells.includes(t)||vo()&&Pe(e,t)}#p(e){let t=A();if(!t)return;let[r,n]=[e.y/t.side,e.x/t.side],s=be(Math.floor(r)+1,Math.floor(n)+1);return this.#m(t,s)?{cell:s,offset:{down:r-Math.floor(r)-.5,
right:n-Math.floor(n)-.5}}:void 0}#h(e){let t=b.get(),r=N()==="line"||N()==="arrow";this.#i=e,r&&t.at(-2)===e?b.set(t.slice(0,-1)):(r?t.at(-1)!==e:!t.includes(e))&&b.set([...t,e])}#f(e){let t=at(this.#o,
e),{cell:r,offset:n}=this.#p(t)??{};if(e.button!==0||!e.isPrimary)return;let s=e.shiftKey||e.ctrlKey||e.metaKey||N()==="group";s||b.set([]),!(!r||!n)&&(this.#o.setPointerCapture(e.pointerId),this.#l={
offset:n,last:t,gathers:s},this.#c=s,this.#w(r))}#w(e){let t=b.get();this.#i=e,b.set(t.includes(e)?t.filter(r=>r!==e):[...t,e])}#b(e){if(!this.#l)return;let{x:t,y:r}=this.#l.last,n=Math.ceil(Math.hypot(
e.x-t,e.y-r)/8);for(let s=1;s<=n;s++){let i=this.#p(new DOMPoint(t+(e.x-t)*s/n,r+(e.y-r)*s/n));i&&i.cell!==this.#i&&Math.hypot(i.offset.down,i.offset.right)<Nr&&this.#h(i.cell)}this.#l.last=e}#y(){this.#l&&
!this.#l.gathers&&xe(this.#l.offset),this.#l=void 0}#g(e,t,r){let n=A();if(!n)return;let s=this.#m(n,this.#i)?this.#i:n.cells[0]??"",l=Array.from({length:n.rows+n.columns},(c,d)=>I(s,e*(d+1),t*(d+1))).
find(c=>this.#m(n,c))??s;if(this.#i=l,r)for(let c of b.get().length>0?[l]:[s,l])this.#h(c);else b.set(this.#c?b.get():[l]);this.#a.textContent=`${l} ${_(n,n.givens[n.cells.indexOf(l)])??"empty"}`}#v({
key:e,shiftKey:t}){let r=Le[e];if(this.#c&&=b.get().length>0,r)this.#g(...r,t);else if(e===" ")this.#c||b.set([]),this.#c=!0,this.#w(this.#i);else if(e==="Escape")D.set([]),b.set([]);else if(b.get().length===
0&&e.length===1&&this.#g(0,0,!1),e==="Enter")xe();else if(e==="Delete"||e==="Backspace")ke();else return Mo(e);return!0}};function Lr(o){let e=t=>Array.from({length:o.columns+2},(r,n)=>be(t,n));return Array.
from({length:o.rows+2},(t,r)=>e(r)).flat().filter(t=>Pe(o,t))}var Ue=new C([]),Rr=[["Cages and groups",["cage","group","copy","corner"]],["Lines",["arrow","line"]],["Dots and marks",["edge","mark"]],["Outside the grid",["outside","diagonal"]],["The whole grid",[
"law"]],["Combinations",["composite"]]],Dr={edge:[.7,.5],corner:[.9,.5],mark:[1.1,0],outside:[.9,0],diagonal:[1,0]};function Hr({picture:o,example:e="",shape:t}){if(!o)return;let r=48,n=we(o);n.querySelector(
'path[stroke-width="3"]')?.remove();let[s="r1c1",i=s]=ae(e),[[l,c],[d,m]]=[j(s),j(i)],[u,h]=t==="corner"||t==="cage"?[1,1]:[Math.sign(d-l),Math.sign(m-c)],[g,y]=Dr[t]??(u&&h?[2,.5]:[1.6,.3]),[k,R]=[c-
.5+h*y-g/2,l-.5+u*y-g/2];return n.setAttribute("viewBox",[k,R,g,g].map(H=>H*r).join(" ")),n.ariaHidden="true",n}function Me(o,e,t,r){let n=a("button",{type:"button",className:"tool",title:t},r,a("span",
{},e));return n.onclick=({detail:s})=>{P.set(o);let i=document.querySelector("sudoku-board svg");s===0?i?.focus():i?.scrollIntoView({block:"nearest",behavior:"smooth"})},P.watch(s=>{n.ariaPressed=String(
s===o)}),n}function Gr(o){let{name:e,sentence:t,shape:r}=o,n=i=>i.rules.includes(e)?i.replace(e):void i.rules.push(e);return a("button",{type:"button",className:"chip",title:t,value:e,onclick:()=>r===
"law"?O(n).catch(x):To(o)},te(e))}var Qe=class extends HTMLElement{#e=a("div",{className:"kinds"});#t=a("input",{type:"search",placeholder:"Find a rule",ariaLabel:"Find a rule"});#r=a("input",{onchange:()=>O(
e=>e.setText("title",this.#r.value)).catch(x)});connectedCallback(){let e=Me("region","Regions","Redraw the boxes as a jigsaw",ue("region")),t=a("div",{className:"basics"},Me("digit","Givens","Set dig\
its",ue("digit")),Me("marks","Marks","Restrict a cell to some digits",ue("marks")),e,Me("erase","Eraser","Remove digits and clues",ue("erase")));p(this,t,this.#t,this.#e,B("Title",this.#r)),this.#t.onkeydown=
n=>{n.key==="Enter"&&(n.preventDefault(),this.#e.querySelector("button:not([hidden])")?.click())},document.addEventListener("keydown",n=>{n.key!=="/"||me(n)||(n.preventDefault(),this.#t.focus(),this.#t.
select())}),Ue.watch(n=>this.#n(n));let r=!1;f.watch(({view:n})=>{n?.sudoku&&(this.#r.value=n.title??"",e.hidden=/^grids:/m.test(n.sudoku.yaml),this.#o(),r||S("palette",{}).then(({result:s})=>Ue.set(s.
rules),x),r=!0)})}#n(e){let t=new Map,r=s=>{let i=s.shape==="law"||s.shape==="composite"?Gr(s):Me(s,te(s.name),s.sentence,Hr(s)),l=[s.name,te(s.name),s.aliases].join(" ");return t.set(i,{names:l.toLowerCase(),
sentence:s.sentence.toLowerCase()}),i},n=([s,i])=>a("section",{},a("h3",{},s),a("div",{},...e.filter(({shape:l})=>i.includes(l)).map(r)));p(this.#e,...Rr.map(n)),this.#t.oninput=()=>{let s=this.#t.value.
trim().toLowerCase(),i=[...t.values()].some(({names:l})=>l.includes(s));for(let[l,{names:c,sentence:d}]of t)l.hidden=!(i?c:d).includes(s)},this.#o()}#o(){let e=A(),t=e?new ye(e).rules:[];for(let r of this.
querySelectorAll(".chip"))r.ariaPressed=String(t.includes(r.value))}};function Br(o,{values:e}){let t=(e??[]).map(({value:r,count:n,complete:s})=>{let i=s&&n==="1",l=`${r}, which leaves ${i?"one solution":"several solutions"}`;return a("button",{type:"button",className:i?
"settles":"",title:l,ariaLabel:l,onclick:()=>O(d=>d.replace(o,o.replace("= ?",`= ${r}`))).catch(x)},String(r))});return a("div",{className:"values"},...t)}var Xe=class extends HTMLElement{#e=new Map;connectedCallback(){
f.watch(({view:e})=>{if(!e)return;this.#e.clear(),le.set([]);let t=Map.groupBy(e.sudoku?ve(e.sudoku):[],n=>n.sentence),r=[...t].flatMap(([n,s])=>[a("p",{},n),a("ul",{},...s.map(i=>this.#t(i)))]);p(this,
t.size>0&&a("h3",{},"Rules and clues"),...r)}),pe(()=>{for(let[e,{label:t,entry:r}]of this.#e){e.className=X().clues?.get(t)??"",e.querySelector(".values")?.remove();let n=z.get().open?.find(({clue:s})=>s===
t);n&&e.append(Br(r,n))}})}#t(e){let{entry:t,label:r,cells:n}=e,s=()=>Ue.get().find(({name:d})=>d===$e(t)),[i,l]=[()=>le.set(n),()=>le.set([])],c=a("li",{onpointerenter:i,onpointerleave:l},w(t,()=>vt(
t,s(),!0),"quiet"),$("close",`Remove ${r}`,()=>O(d=>d.replace(t)).catch(x)));return c.addEventListener("focusin",i),c.addEventListener("focusout",l),this.#e.set(c,e),c}};var jr={digit:["Givens","Choose cells, and type a digit."],marks:["Pencil marks","Choose cells, and type the digits that they may hold."],region:["Regions","Drag out of a region to grow it, or choose \
cells and type a region's number."],erase:["Eraser","Click a digit or a clue to remove it."]},Ye=class extends HTMLElement{#e=a("div",{className:"keys"});#t=a("p",{className:"hint"});connectedCallback(){
let e=w("Add",()=>xe(void 0,!0),"primary"),t=w("Use as pill",()=>xe(void 0,!0));p(this,this.#e,a("div",{className:"advice"},this.#t,e,t));let r="";f.watch(()=>{let n=A();if(!n||r===`${n.lowest} ${n.symbols}`)
return;r=`${n.lowest} ${n.symbols}`;let s=n.symbols.map((i,l)=>w(i,()=>ke(n.lowest+l)));p(this.#e,...s,Object.assign($("erase","Clear",ke.bind(null,void 0)),{className:""}));for(let i of this.#e.querySelectorAll(
"button"))i.tabIndex=-1});for(let n of[P,L,b,D])n.watch(()=>{let s=P.get(),[i,l]=typeof s=="string"?jr[s]:[te(s.name),ko[s.shape]],c=L.get()?.fault;p(this.#t,a("strong",{},`${i}. `),c?a("span",{className:"\
fault"},`Not applied yet. ${c}`):l);let d=b.get().length>1;e.hidden=!d||!N()||N()==="arrow",t.hidden=!d||N()!=="arrow"||D.get().length>0})}};var Fr=200,Ze=class extends HTMLElement{#e=a("textarea",{ariaLabel:"The problem's text",placeholder:`Paste a Sudoku, a link, a tiling,
an exact cover, FlatZinc or CNF.`,spellcheck:!1,autocapitalize:"off",wrap:"off"});#t=a("div",{className:"numbers",ariaHidden:"true"});#r=a("div",{className:"fault"});#n=0;connectedCallback(){p(this,a(
"div",{className:"sheet"},this.#t,this.#e),this.#r),this.#e.onscroll=()=>this.#s(),this.#e.onchange=()=>this.#o(),this.#e.oninput=()=>{clearTimeout(this.#n),this.#n=setTimeout(()=>this.#o(),Fr)},new ResizeObserver(
()=>this.#s()).observe(this.#e);let e;f.watch(({source:t,fault:r})=>{t!==e&&t.text!==this.#e.value&&(this.#e.value=t.text),e=t;let n=r?.line&&`Line ${r.line}${r.column?`, column ${r.column}`:""}`;p(this.#r,
...r&&t.text.trim()?[n?w(n,()=>this.#l(),"link"):""," ",r.message]:[]),r?.line&&document.activeElement!==this.#e&&this.#i(r.line),this.#s()})}#o(){clearTimeout(this.#n),this.#e.value!==f.get().source.
text&&Y({text:this.#e.value,name:"",index:1})}get#a(){return Number.parseFloat(getComputedStyle(this.#e).lineHeight)}#s(){let{scrollTop:e,scrollHeight:t,clientHeight:r,value:n}=this.#e,[s,i]=[this.#a,
f.get().fault?.line],l=Math.floor(e/s)+1,c=t>r?Math.ceil(r/s)+1:n.split(`
`,500).length,d=Array.from({length:c},(m,u)=>l+u);p(this.#t,...d.map(m=>a("div",{className:m===i?"faulty":""},a("span",{},String(m))))),this.#t.style.translate=`0 ${-(e%s)}px`}#i(e){this.#e.scrollTop=
e*this.#a-this.#e.clientHeight/2}#l(){let{line:e=1,column:t=1}=f.get().fault??{},r=this.#e.value.split(`
`,e),n=r.slice(0,-1).reduce((s,i)=>s+i.length+1,0);this.#e.focus(),this.#e.setSelectionRange(n+t-1,n+(r.at(-1)?.length??0)),this.#i(e)}};var Oo=([,o,e])=>(o+e)%2!==0,Oe=class o{lattice;#e=new Map;constructor(e){this.lattice=e}static ofBoard({grid:e,board:t,source:r}){let n=new o(e),s=typeof r.board=="string"&&!/^\d/.test(r.board)?[...r.
board.replace(/[\s.]/g,"")]:[],i=JSON.stringify([Object.keys(r.colors??{}),r.optional]),l=c=>c==="+"||i.includes(`"${c}"`);for(let[c,d]of t.entries())n.#e.set(String(d),s[c]&&l(s[c])?s[c]:"#");return n}admits(e){
return Math.min(...e)>=0&&(this.lattice!=="hexagonal"||!Oo(e))}signAt(e){return this.#e.get(String(e))}paint(e,t){t?this.#e.set(String(e),this.signAt(e)??"#"):this.#e.delete(String(e))}get size(){let e=[
0,0,0];for(let t of this.#e.keys())for(let[r,n]of t.split(",").entries())e[r]=Math.max(e[r]??0,Number(n)+1);return e}#t(e){let t=this.signAt(e);return t==="#"&&this.lattice==="triangular"?Oo(e)?"v":"^":
t??(this.admits(e)?".":" ")}toString(){let[e,t,r]=this.size;if(e===0)throw new Error("a shape needs at least one cell");let n=(i,l)=>Array.from({length:i},(c,d)=>l(d)),s=(i,l)=>n(r,c=>this.#t([i,l,c])).
join("");return`${n(e,i=>n(t,l=>s(i,l).trimEnd()||" .").join(`
`)).join(`

`)}
`}};function xt(o,e=""){let t=([r,n])=>{if(typeof n=="string"&&n.includes(`
`)){let s=n.trimEnd().replace(/^ /,".");return`${r}: |
${s.replace(/^(?=.)/gm,`${e}  `)}
`}return r!=="pieces"||!Array.isArray(n)?`${r}: ${No(n)}
`:`${r}:
${n.map(s=>`  - ${kt(s)?xt(s,"    "):`${No(s)}
`}`).join("")}`};return Object.entries(o).map(t).join(e)}var No=o=>typeof o=="string"&&/^\w([\w +-]*[\w+])?$/.test(o)?o:JSON.stringify(o),kt=o=>typeof o=="object"&&o!==null&&!Array.isArray(o);var ce=Math.sqrt(3)/2;function zr(o,e,t){let[r,n]=[t/2,e*ce];if(o==="square")return[t,e,t+1,e,t+1,e+1,t,e+1];if(o==="triangular"){let[i,l]=(e+t)%2===0?[n,n+ce]:[n+ce,n];return[r+.5,i,r+1,l,r,l]}let s=ce/
3;return[r+.5,n,r+1,n+s,r+1,n+ce,r+.5,n+4*s,r,n+ce,r,n+s]}var Ne=class{element;#e=E("svg",{tabindex:0,role:"application","aria-label":"The shape. Arrow keys move, and the space bar paints."});#t=new Z(
"layer",e=>this.#p([e,0,0]));#r;#n;#o=new Map;#a;#s=[0,0,0];#i;constructor(e,t=()=>{}){this.#r=e,this.#n=t,this.element=a("div",{className:"painter"},this.#e,this.#t.element),this.#e.onpointerdown=r=>{
this.#e.setPointerCapture(r.pointerId);let n=this.#d(r);n&&(this.#i=!this.#a?.signAt(n)),this.#u(r)},this.#e.onpointermove=r=>r.getCoalescedEvents().concat(r).forEach(this.#u),this.#e.addEventListener(
"lostpointercapture",()=>this.#m()),this.#e.onkeydown=r=>this.#h(r)}show(e){this.#i===void 0&&(this.#a=e,e.lattice!=="square"&&(this.#s[0]=0),this.#c())}get#l(){let[e=0,t=0,r=0]=this.#a?.size??[],n=this.#a?.
lattice==="square"?1:2;return[e+1,Math.max(t+1,Math.ceil(this.#r*.7)),Math.max(r+n,this.#r*n)]}#c(){let e=this.#a;if(!e)return;let[[t,r,n],[s]]=[this.#l,this.#s];this.#o.clear();for(let c=0;c<r;c++)for(let d=0;d<
n;d++){let m=[s,c,d];if(!e.admits(m))continue;let u=e.signAt(m),h=`${u?"filled":""} ${u&&u!=="#"?"special":""} ${String(m)===String(this.#s)?"cursor":""}`;this.#o.set(E("polygon",{class:h,points:zr(e.
lattice,c,d).join(" ")}),m)}let[i,l]=e.lattice==="square"?[n,r]:[(n+1)/2,(r+.34)*ce];this.#e.setAttribute("viewBox",`-0.05 -0.05 ${i+.1} ${l+.1}`),p(this.#e,...this.#o.keys()),this.#t.element.hidden=e.
lattice!=="square",this.#t.update(`Layer ${s+1}`,s>0,s+1<t)}#d({clientX:e,clientY:t}){return this.#o.get(document.elementFromPoint(e,t)??this.#e)}#u=e=>{let t=this.#i===void 0?void 0:this.#d(e);t&&(this.#s=
t,this.#a?.paint(t,this.#i===!0),document.elementFromPoint(e.clientX,e.clientY)?.classList.toggle("filled",this.#i))};#m(){this.#i===void 0||!this.#a||(this.#i=void 0,this.#c(),this.#n(this.#a))}#p([e,
t,r]){let[[n,s,i],[,l,c]]=[this.#s,this.#l],m=[0,this.#a?.lattice!=="hexagonal"?0:r||(i%2===0?1:-1)].map(u=>[n+e,s+t,i+r+u]);this.#s=m.find(u=>this.#a?.admits(u)&&u[1]<l&&u[2]<c)??this.#s,this.#c()}#h(e){
let t=Le[e.key];!t&&e.key!==" "||(e.preventDefault(),t?this.#p([0,...t]):this.#f())}#f(){this.#i=!this.#a?.signAt(this.#s),this.#a?.paint(this.#s,this.#i),this.#m()}};var Ir=4e3,St=o=>fe(({tiling:e})=>{if(!e)throw new Error("this puzzle can be edited only as text");let t=e.grid==="square"?{}:{grid:e.grid};return xt({...t,...e.source,...o(e.source)})}),Lo=({pieces:o=[]})=>(Array.
isArray(o)?o:[o]).map(e=>kt(e)?e:{set:e}),et=o=>St(e=>({pieces:o(Lo(e))})),tt=class extends HTMLElement{#e=new Ne(10,e=>this.#o(St(()=>({board:e.toString()}))));#t=a("ul",{className:"pieces"});#r=a("i\
nput",{type:"checkbox",onchange:()=>this.#o(St(()=>({fill:!this.#r.checked})))});#n;connectedCallback(){p(this,a("h3",{},"Board"),this.#e.element,v("Click or drag to add and remove cells."),a("label",
{className:"check"},this.#r,"Cells may stay empty"),a("h3",{},"Pieces, and how many of each"),this.#t,a("div",{className:"row"},w("Add a set",()=>this.#i()),w("Draw a piece",()=>this.#l()))),f.watch(({
view:e})=>{this.#n=e?.tiling??this.#n,e?.tiling&&this.#a()})}#o(e){e.catch(t=>{x(t),this.#a()})}#a(){let e=this.#n;if(!e)return;let t=Oe.ofBoard(e),[,r,n]=t.size;this.#e.element.hidden=r*n>Ir,this.#e.
element.hidden||this.#e.show(t),this.#r.checked=/^(false|no|off)$/i.test(String(e.source.fill)),p(this.#t,...Lo(e.source).map((s,i)=>this.#s(s,i)))}#s(e,t){let r=V(String(e.name??e.set??`piece ${t+1}`)),
n=a("input",{value:String(e.count??1),ariaLabel:`How many of ${r}`,title:"Such as 2, 0-3, 1+ or unlimited"});n.onchange=()=>this.#o(et(i=>i.with(t,{...e,count:n.value})));let s=$("close",`Remove ${r}`,
()=>this.#o(et(i=>i.toSpliced(t,1))));return a("li",{},a("span",{},r,e.only!==void 0&&a("small",{},` ${e.only}`)),n,s)}#i(){let[e,t]=[Ce(this.#n?.sets??[]),a("input",{placeholder:"All of them"})],r=()=>({
set:e.value,...t.value.trim()?{only:t.value.trim().split(/[\s,]+/)}:{}});ge({title:"Add a set",fields:[B("Set",e),B("Only the pieces named",t)],submit:()=>et(n=>[...n,r()])})}#l(){let[e,t]=[new Oe(this.#n?.
grid??"square"),new Ne(6)],[r,n]=[a("input"),a("input",{value:"1"})],s=Ce(["It may turn and flip","It may turn, but not flip","It may neither turn nor flip"]),i=()=>({...r.value?{name:r.value}:{},shape:e.
toString(),count:n.value,turn:s.selectedIndex<2,flip:s.selectedIndex<1});t.show(e),ge({title:"Draw a piece",fields:[t.element,B("Name (optional)",r),B("How many, such as 2, 0-3 or unlimited",n),B("Mov\
es",s)],submit:()=>et(l=>[...l,i()])})}};var ot=class extends HTMLElement{#e=a("p",{role:"status"});#t=a("div",{className:"row"});#r=w("Stop",()=>this.#n.abort(),"stop");#n=new AbortController;connectedCallback(){p(this,a("span",{className:"\
lamp"}),this.#e,this.#r,this.#t),f.watch(e=>this.#a(e))}#o(e,t,r="",n=e==="busy"){this.dataset.state=e,this.ariaBusy=String(n),this.#r.disabled=!n||!f.get().view;let s=f.get().view?.sudoku&&Ge().length>
0&&!n&&" Mind the warnings.";p(this.#e,a("strong",{},t)," ",a("span",{},r,s))}async#a(e){let{view:t,fault:r,source:n}=e;if(z.set({}),(t||r)&&p(this.#t,...Vr(e)),n.text.trim()==="")return this.#o("plai\
n","Nothing here yet.","Paste or drop a problem, or open an example.");if(r)return this.#o("fault",r.line?`Line ${r.line} has an error.`:"This cannot be read.",r.message);if(!t)return this.#o("busy",document.
body.dataset.sound?"Reading\u2026":"Starting the solver\u2026");if(!t.sudoku&&t.kind!=="tiling")return this.#o("plain",`${V(t.noun)}.`,t.size);this.#n=new AbortController;let s={...e,view:t,signal:AbortSignal.
any([e.signal,this.#n.signal])};try{this.#o("busy","Solving\u2026"),await(t.sudoku?this.#i(s,t.sudoku):this.#l(s))}catch(i){e.signal.aborted||this.#s(J(i)?"It was stopped.":M(i))}}#s(e){let t=this.dataset.
state;t==="busy"?this.#o("unknown","Not known.",e):this.#o(t,this.#e.firstChild?.textContent??"",e)}async#i({source:e,signal:t},r){if(r.clash)return z.set({tints:G(r.clash.cells,"clash")}),this.#o("no\
ne","No solution.",F(r.clash.message));let{result:n,stopped:s}=await S("solve",e,{signal:t});if(s)return this.#s(F(s));if(n.unique&&!/= \?$/m.test(r.yaml))return z.set({solution:n,digits:ne(n.solution)}),
this.#o("one","One solution.");if(n.status==="none"){this.#o("none","No solution.","Looking for the clues that clash\u2026",!0);let{core:g=[],complete:y}=(await S("why",e,{signal:t})).result;z.set({clues:G(
g,"clash")});let k=g.length===1?"One clue cannot hold.":`${K(g.length,"clue")} clash${y?"":", or fewer"}.`;return this.#o("none","No solution.",g.length>0?k:"The grid has none even without its clues.")}
let[i,l]=n.unique?["one","One solution."]:["many","Many solutions."];this.#o(i,l,"Finding the true candidates\u2026",!0);let c=await S("candidates",e,{signal:t});if(c.stopped)return this.#s(F(c.stopped));
let d=c.result.candidates??[],m=r.cells.filter((g,y)=>d[y]?.length!==1),u=d.map(g=>g.length===1?Number(g[0]):r.lowest-1),h=m.length<=r.cells.length/2;z.set({digits:u,candidates:d,tints:G(h?m:[],"diffe\
r"),open:c.result.open}),this.#o(i,l,n.unique?"":`They differ in ${K(m.length,"cell")}.`)}async#l(e){let{result:t,stopped:r,note:n}=await S("solve",e.source,{signal:e.signal});if(t.status==="none")return this.#o(
"none","No solution.",e.view.size);if(t.status!=="solved")return this.#s(F(r??"it was stopped"));z.set(await Ee(e,t)),this.#o("one","It can be tiled.",F(r??n??e.view.size??""))}};function Vr({source:o,
view:e,fault:t}){let r=e?.more??t?.more;if(o.index===1&&!r)return[];let n=(s,i,l,c)=>Object.assign($(s,i,()=>Y({...o,index:o.index+l})),{disabled:c});return[n("back","Previous puzzle",-1,o.index===1),
a("span",{},`Puzzle ${o.index}`),n("next","Next puzzle",1,!r)]}var de=o=>oe(o,HTMLButtonElement),Ro=!1;function Do({view:o,fault:e,source:t}){let r=document.body.dataset;if(de("undo").disabled=!Dt(),de("redo").disabled=!Ht(),!o&&!e)return;de("export").disabled=!o,
r.kind=t.text.trim()?o?.kind??r.kind:"",r.sound=String(!e);let n=!!(o?.sudoku?.yaml||o?.tiling);r.tab=n&&!Ro?"draw":"text",de("draw-tab").disabled=!n,de("draw-tab").ariaPressed=String(r.tab==="draw"),
de("text-tab").ariaPressed=String(r.tab==="text");let s=o?.title??t.name;oe("title",HTMLElement).textContent=s,document.title=s?`${s} \xB7 xsolve`:"xsolve"}function Tt(o){Ro=o,Do(f.get())}function qr(){
let o={open:ho,undo:pt,redo:ht,share:()=>Wt().catch(x),export:Ut,help:()=>oe("keys",HTMLDialogElement).showModal(),"draw-tab":()=>Tt(!1),"text-tab":()=>Tt(!0)};for(let[e,t]of Object.entries(o))de(e).onclick=
t;oe("text",HTMLElement).addEventListener("input",()=>Tt(!0)),document.addEventListener("keydown",e=>{let t=e.key.toLowerCase();me(e)||!(e.ctrlKey||e.metaKey)||t!=="z"&&t!=="y"||(e.preventDefault(),t===
"y"||e.shiftKey?ht():pt())}),addEventListener("hashchange",()=>ut().then(e=>e&&Y(e))),fo()}async function _r(){Be(await ut()??{text:mo,name:"",index:1});let o={"verdict-bar":ot,"text-editor":Ze,"probl\
em-stage":Ve,"answer-panel":Ie,"sudoku-board":We,"sudoku-keypad":Ye,"sudoku-palette":Qe,"clue-list":Xe,"tiling-editor":tt};for(let[t,r]of Object.entries(o))customElements.define(t,r);let e;f.watch(t=>{
Do(t),t.source!==e&&Pt(t.source,t.signal).catch(x),e=t.source}),qr()}_r().catch(x);})();
