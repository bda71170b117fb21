import { serveTasks } from "../pool/serve-tasks";
import { playFixture } from "./fixture";

serveTasks(playFixture);
