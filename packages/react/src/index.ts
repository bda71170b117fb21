export * from "./scene";
