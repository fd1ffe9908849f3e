// Bundles the pages into bundle/, and each game's screens into that game's bundle/.
// With game ids as arguments, only those games' screens are built.

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const PAGES = path.dirname(fileURLToPath(import.meta.url));
const ROOT = path.join(PAGES, "..", "..");
const GAMES = path.join(ROOT, "engine", "games");
const OLDEST = JSON.parse(fs.readFileSync(path.join(PAGES, "browsers", "oldest.json"), "utf8"));
// From /games/<id>/, and relative so that it holds under any sub-path.
const KIT_URL = "../../assets/tilekeeper.js";

const shared = {
  absWorkingDir: ROOT,
  bundle: true,
  format: "esm",
  jsx: "automatic",
  jsxImportSource: "preact",
  // A lazy module's plain CSS would join the sheet that everyone loads.
  loader: { ".lazy.css": "file", ".woff": "file", ".woff2": "file", ".svg": "dataurl" },
  logLevel: "warning",
  metafile: true,
  minify: true,
  splitting: true,
  target: ["es2021", ...Object.entries(OLDEST).map(([browser, version]) => browser + version)],
  write: false,
};

// Hooks work only with the Preact that renders them, so screens take it from the running page.
const kitFromPage = {
  name: "kit-from-page",
  setup(bundler) {
    const filter = /^(tilekeeper|preact(\/hooks|\/jsx-runtime)?)$/;
    bundler.onResolve({ filter }, () => ({ path: KIT_URL, external: true }));
  },
};

/** Makes `folder` hold just `files` and their gzip twins. A running server never sees half a file. */
function publish(folder, files) {
  for (const [name, contents] of [...files]) {
    if (!name.includes(".woff")) files.set(`${name}.gz`, gzipSync(contents, { level: 9 }));
  }
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, contents] of files) {
    const draft = path.join(folder, `.${process.pid}.${name}`);
    fs.writeFileSync(draft, contents);
    fs.renameSync(draft, path.join(folder, name));
  }
  for (const name of fs.readdirSync(folder)) {
    if (!files.has(name) && !name.startsWith(".")) fs.rmSync(path.join(folder, name));
  }
}

function outputs(result) {
  return new Map(result.outputFiles.map((file) => [path.basename(file.path), file.contents]));
}

/** The licence of every package in the bundle, and of what those packages bundle in turn. */
function licences(metafile) {
  const names = new Set();
  for (const input of Object.keys(metafile.inputs)) {
    const name = input.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1];
    if (name) names.add(name);
  }
  const sections = [];
  for (const name of names) {
    const folder = path.join(ROOT, "node_modules", name);
    if (name.startsWith("@types/") || !fs.existsSync(folder)) continue;
    const manifest = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    for (const dependency of Object.keys(manifest.dependencies ?? {})) names.add(dependency);
    const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? fs.readFileSync(path.join(folder, file), "utf8").trim() : "";
    sections.push(`==== ${name} ${manifest.version} (${manifest.license})\n\n${text}\n`);
  }
  return sections.sort().join("\n");
}

/** index.html, naming what its script imports so that a phone can ask for it all at once. */
function withPreloads({ outputs }) {
  const links = outputs["bundle/tilekeeper.js"].imports
    .filter(({ kind }) => kind === "import-statement")
    .map((chunk) => `  <link rel="modulepreload" href="assets/${path.basename(chunk.path)}">\n  `);
  const page = fs.readFileSync(path.join(PAGES, "index.html"), "utf8");
  return page.replace("</head>", `${links.join("")}</head>`);
}

async function buildPages() {
  const outdir = path.join(PAGES, "bundle");
  // Built apart, so that a phone's script is not cut up for the sake of the maker's pages.
  const pages = {
    tilekeeper: "main.tsx",
    sensors: "sensors/sensors.tsx",
    owner: "owner/owner.tsx",
  };
  const [result, ...others] = await Promise.all(
    Object.entries(pages).map(([name, source]) =>
      build({ ...shared, absWorkingDir: PAGES, entryPoints: { [name]: source }, outdir }),
    ),
  );
  const files = new Map([result, ...others].flatMap((each) => [...outputs(each)]));
  files.set("index.html", withPreloads(result.metafile));
  for (const name of [
    "icon.svg",
    "sensors/sensors.html",
    "owner/owner.html",
    "browsers/too-old.js",
  ]) {
    files.set(path.basename(name), fs.readFileSync(path.join(PAGES, name)));
  }
  files.set("licences.txt", licences(result.metafile));
  publish(outdir, files);
}

async function buildScreens(game) {
  const outdir = path.join(GAMES, game, "bundle");
  const entryPoints = { screens: screensOf(game) };
  const files = outputs(await build({ ...shared, entryPoints, outdir, plugins: [kitFromPage] }));
  if (files.has("screens.css")) {
    const pointer = Buffer.from('export const stylesheet="screens.css";\n');
    files.set("screens.js", Buffer.concat([files.get("screens.js"), pointer]));
  }
  publish(outdir, files);
}

function screensOf(game) {
  return path.join(GAMES, game, "screens", "index.tsx");
}

const named = process.argv.slice(2);
const games = named.length
  ? named
  : fs.readdirSync(GAMES).filter((id) => fs.existsSync(screensOf(id)));
const jobs = [...(named.length ? [] : [buildPages()]), ...games.map(buildScreens)];
for (const { reason } of await Promise.allSettled(jobs)) {
  if (!reason) continue;
  // esbuild has printed its own errors already.
  if (!reason.errors) console.error(reason);
  process.exitCode = 1;
}
