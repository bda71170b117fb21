import { serveTasks } from "../pool/serve-tasks";
import { rowsOf } from "./rows";

serveTasks(rowsOf);
