import { createOpponent } from "@snooker/ai/worker";
import { SnookerGame } from "@snooker/react";
import { createRoot } from "react-dom/client";

const opponent = createOpponent({ level: "club" });
const root = createRoot(document.getElementById("root") as HTMLElement);

root.render(<SnookerGame opponent={opponent} />);
