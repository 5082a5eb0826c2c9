import { gzipSync } from "node:zlib";
import { defineConfig, type HtmlTagDescriptor, type Plugin } from "vite";

/** Vite's list of licences covers only scripts. */
const fontLicenses: Plugin = {
  name: "font-licenses",
  async generateBundle(): Promise<void> {
    for (const font of ["inter", "source-serif-4"]) {
      const source = await this.fs.readFile(`node_modules/@fontsource-variable/${font}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `licenses/${font}.txt`, source });
    }
  },
};

/** `import url from "FILE?gzip"`. It is not named .gz, which some hosts would unpack on the way. */
const gzippedEngine: Plugin = {
  name: "gzipped-engine",
  enforce: "pre",
  async resolveId(source, importer): Promise<string | undefined> {
    const [file, query] = source.split("?");
    return query === "gzip" ? `${(await this.resolve(file, importer))?.id}?gzip` : undefined;
  },
  async load(id): Promise<string | undefined> {
    if (!id.endsWith("?gzip")) return undefined;
    const source = gzipSync(await this.fs.readFile(id.slice(0, -"?gzip".length)), { level: 9 });
    const file = this.emitFile({ type: "asset", name: "engine.bin", source });
    return `export default import.meta.ROLLUP_FILE_URL_${file};`;
  },
  // Its download need not wait for the page's script.
  transformIndexHtml(_, { bundle = {} }): HtmlTagDescriptor[] {
    const file = Object.keys(bundle).find((name) => name.endsWith(".bin"));
    const attrs = { rel: "preload", as: "fetch", crossorigin: true, href: `./${file}` };
    return [{ tag: "link", attrs, injectTo: "head" }];
  },
  // The package names its own file as a default, which would put a second engine in the site.
  transform(code, id): string | undefined {
    if (!id.endsWith("/plywise.js")) return undefined;
    return code.replace("new URL('plywise_bg.wasm', import.meta.url)", "undefined");
  },
};

export default defineConfig({
  // The site works from any folder of any host.
  base: "./",
  build: {
    // The page's security policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "licenses/scripts.md" },
  },
  plugins: [fontLicenses, gzippedEngine],
  worker: { format: "es", plugins: () => [gzippedEngine] },
  preview: { host: "127.0.0.1", strictPort: true },
});
