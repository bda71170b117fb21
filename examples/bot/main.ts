// A bot that accepts an invitation, and plays the match to its end. Give it the link from "Play a friend".
//   pnpm --filter examples bot LINK

import { chooseMove } from "@snooker/ai";
import { connect } from "@snooker/session/remote";

const [link = "", server = link] = process.argv.slice(2);
const club = await connect(server, { name: "Bot" });
const host = await club.accept(link);

async function play(): Promise<void> {
  const { match, ply } = host.getState();
  const { frame } = match;
  if (match.over) {
    console.log(`The match ended ${match.framesWon.join("-")}.`);
    club.close();
  } else if (host.seats.includes(frame.striker)) {
    const answer = await host.submit(frame.striker, chooseMove(frame, { level: "club", maxSimulations: 500 }), ply);
    // It may be refused while the server's database is down, or if the clock has run out.
    if (!answer.ok && !host.getState().match.over) setTimeout(play, 1000);
  }
}
host.subscribe(play);
await play();
