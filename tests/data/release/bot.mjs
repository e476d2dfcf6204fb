// A bot that plays one game and prints how it ended. It needs no rules: the server lists the legal moves.
//
//   node docs/examples/bot.mjs ws://127.0.0.1:8080/ws         plays the CPU
//   node docs/examples/bot.mjs ws://127.0.0.1:8080/ws GAME    takes the free seat; GAME is an id or an invite link
//
// Set CROWNHEAD_TOKEN to play as a bot account. It uses the `ws` package.
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const [url, link = ""] = process.argv.slice(2);
const [game, invite] = link.split("/").at(-1).split("#invite=");
const socket = new WebSocket(url);
const send = (message) => socket.send(JSON.stringify(message));
const pause_ms = Number(process.env.PAUSE_MS ?? 200); // A socket may send five messages a second.
let colour = null;

/** The whole strategy: crown a man if possible, and otherwise play any move. */
function choose(legal) {
  return legal.find((path) => path.promotes) ?? legal[Math.floor(Math.random() * legal.length)];
}

socket.on("open", () => {
  send({ type: "hello", name: "Example bot", token: process.env.CROWNHEAD_TOKEN });
  send(game ? { type: "join", game, invite } : { type: "create", variant: "international", opponent: "bot", level: 1 });
});

socket.on("message", async (data) => {
  const event = JSON.parse(data);
  if (event.type === "state") colour = event.you;

  if (event.type === "error") {
    console.error(`${event.code}: ${event.message}`);
    process.exit(1);
  } else if (event.result) {
    console.log(`I was ${colour}. Result: ${event.result}, by ${event.reason}.`);
    socket.close();
  } else if (event.turn === colour && event.legal.length > 0) {
    // Both `state` and `move` say whose turn it is, and what may be played.
    await sleep(pause_ms);
    send({ type: "move", game: event.game, ply: event.ply, move: choose(event.legal).move });
  }
});
