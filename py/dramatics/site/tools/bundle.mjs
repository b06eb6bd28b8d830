// node bundle.mjs NODE_MODULES ENTRY OUTPUT CONSTANTS_JSON
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, entry, outfile, constants] = process.argv.slice(2);
const esbuild = createRequire(join(modules, "index.js"))("esbuild");

await esbuild.build({
  entryPoints: [entry],
  outfile,
  bundle: true,
  minify: true,
  format: outfile.endsWith(".mjs") ? "esm" : "iife",
  nodePaths: [modules],
  // Old enough that a browser too old for Pyodide can still run the script that says so.
  target: entry.endsWith(".css") ? ["safari16.4", "chrome112"] : "es2018",
  loader: { ".woff2": "file" },
  define: { "process.env.NODE_ENV": '"production"', ...JSON.parse(readFileSync(constants, "utf8")) },
});
