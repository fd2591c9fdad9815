// Bundles the page into ../static, which the server embeds.
import { build } from "esbuild";

const generated = '/* Generated from internal/web/page by "npm run build". DO NOT EDIT. */';

await build({
  entryPoints: { page: "src/main.ts", worker: "src/solver/worker.ts", style: "style/main.css" },
  outdir: "../static",
  bundle: true,
  alias: { examples: "../../../examples" },
  minify: true,
  lineLimit: 200,
  target: "es2023",
  loader: { ".yaml": "text", ".dlx": "text", ".fzn": "text", ".wcnf": "text" },
  banner: { js: generated, css: generated },
});
