import { createContext } from "react";
import { createStore, type StoreApi } from "zustand";

/** Counts the pictures that a stage has drawn, for whatever is pinned to the table. Outside a stage it stays at 0. */
export const DrawingsContext = createContext<StoreApi<number>>(createStore(() => 0));
