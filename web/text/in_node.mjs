// What "#text/NAME" is under Node: package.json sends it here as "in_node.mjs?catalogue=NAME".
// The catalogue is compiled as it is imported, so a test needs no build and never sees old wording.
import { load_catalogue } from "./catalogues.mjs";

export default load_catalogue(new URL(import.meta.url).searchParams.get("catalogue"));
