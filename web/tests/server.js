// A plain file server on loopback. It compresses nothing, like the simplest hosts.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
/** Not the top of the host, since the site must work from any folder. */
const FOLDER = "/board/";

/** `respond(name, send, response)` may hold a file back, or answer in its place. */
export async function serve(root, respond = (_, send) => send()) {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://host").pathname.slice(FOLDER.length) || "index.html";
    const bytes = await readFile(join(root, name)).catch(() => undefined);
    response.statusCode = bytes ? 200 : 404;
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    await respond(name, () => response.end(bytes), response, bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
