/** A module that runs in a web page, bundled into one script. See `iife.ts`. */
declare module '*?iife' {
  const source: string;
  export default source;
}
