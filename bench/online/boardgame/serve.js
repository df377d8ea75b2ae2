// Serves Hearts from memory on a free loopback port, until standard input is closed.
import server from "boardgame.io/dist/cjs/server.js";
import { Hearts } from "./hearts.js";

const { appServer } = await server.Server({ games: [Hearts], origins: true }).run({ port: { host: "127.0.0.1", port: 0 } });
console.log(JSON.stringify({ url: `http://127.0.0.1:${appServer.address().port}/` }));
process.stdin.on("end", () => process.exit()).resume();
