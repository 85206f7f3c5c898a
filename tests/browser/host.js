// Serves the site from a folder of this machine's, for as long as a file of tests runs.
/* global URL, process */
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";

const { SITE } = process.env;
const FOLDER = "/some/folder/";
// Wasm is left out: the site must work on a host that does not know it.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export const usualHost = () => ({ isUp: true, redirectsIndex: false, edits: {}, files: {} });

/** A test may take the host down, have it redirect `index.html` to the folder, change a file's text, add a file, or lose one by making it null. */
export const host = usualHost();

const server = createServer((request, response) => {
  if (!host.isUp) return request.socket.destroy();
  const path = new URL(request.url, "http://host").pathname.replace(FOLDER, "");
  if (host.redirectsIndex && path === "index.html") return response.writeHead(308, { location: FOLDER }).end();
  const name = path || "index.html";
  try {
    if (host.files[name] === null) return response.writeHead(404).end();
    const body = host.files[name] ?? readFileSync(join(SITE, name));
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(host.edits[name]?.(String(body)) ?? body);
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
after(() => server.close());

export const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
