// The worker's entry.

import { expose } from "comlink";
import { answer } from "./answers";

expose(answer);
