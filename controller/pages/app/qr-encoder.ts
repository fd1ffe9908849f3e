// Imported whole, the package would bring its renderers too.

export { encode } from "uqr";
