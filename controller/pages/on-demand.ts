// What a phone does not need in order to play. It is one module because esbuild cuts the rest of
// the script into a file for each combination of the modules that are loaded this way.

export { Replay } from "./after/replay";
export { SoloPage } from "./table/solo";
export { TablePage } from "./table/tv";
