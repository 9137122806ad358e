// Puts the page, its fonts and its engine into one file. `cargo xtask web` builds the engine first.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Zstd } from "@hpcc-js/wasm-zstd";
import { type BuildOptions, build, type Plugin } from "esbuild";

/** KaTeX's other faces set nothing that the engine writes. */
const MATH_FACES =
  /KaTeX_(Main-(Regular|Bold)|Math-Italic|Caligraphic-Regular|Size1|Main-Italic|Typewriter)/;

const onlyUsedFonts: Plugin = {
  name: "only-used-fonts",
  setup(builder) {
    builder.onLoad({ filter: /katex\.min\.css$/ }, async ({ path }) => {
      const contents = (await readFile(path, "utf8"))
        .replace(/@font-face\{[^}]*\}/g, (face) => (MATH_FACES.test(face) ? face : ""))
        .replace(/,url\([^)]*\.(woff|ttf)\) format\("\w+"\)/g, "");
      return { contents, loader: "css" };
    });
  },
};

const packages = new Set<string>();

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    legalComments: "none",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    loader: { ".woff2": "dataurl", ".rules": "text", ".md": "text" },
    plugins: [onlyUsedFonts],
    ...options,
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles.map((file) => file.text).join("");
}

/** The licences of what is bundled ask to go with it. */
async function licences(): Promise<string> {
  const notices = [`cgt\n\n${await readFile("../LICENSE-MIT", "utf8")}`];
  notices.push(`The engine's crates\n\n${await readFile("generated/crates.txt", "utf8")}`);
  for (const folder of [...packages].sort()) {
    const name = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
    if (!name) throw new Error(`${folder} has no licence file`);
    notices.push(
      `${folder.replace("node_modules/", "")}\n\n${await readFile(join(folder, name), "utf8")}`,
    );
  }
  return notices.join("\n\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

const [, , file] = process.argv;
if (!file) throw new Error("usage: npm run build -- FILE");

const worker = await bundle("src/engine/worker.ts");
const script = await bundle("src/main.tsx", { define: { WORKER_SOURCE: JSON.stringify(worker) } });
// Browsers can unpack gzip themselves, but that would make the file a third larger.
const engine = (await Zstd.load()).compress(await readFile("generated/cgt_web_bg.wasm"), 19);
const parts: Record<string, string> = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: await bundle("src/style/index.css"),
  engine: Buffer.from(engine).toString("base64"),
  licences: await licences(),
};
const template = await readFile("src/page.template", "utf8");
await mkdir(dirname(file), { recursive: true });
await writeFile(
  file,
  template.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => parts[name] ?? whole),
);
