import { defineConfig, type Plugin } from "vite";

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

export default defineConfig({
  // The site works from any folder of any host.
  base: "./",
  build: {
    // The page's security policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "licenses/scripts.md" },
  },
  plugins: [fontLicenses],
  worker: { format: "es" },
  preview: { host: "127.0.0.1", strictPort: true },
});
