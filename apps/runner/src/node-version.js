// Plain JavaScript in old syntax: the checkout's launcher loads it before any build, on whatever Node is there.

/** Exits with a plain message on a Node outside the manifests' `engines`. */
export function requireSupportedNode() {
  if (Number.parseInt(process.versions.node, 10) >= 26) return;
  process.stderr.write(
    `error: fastbrowse needs Node 26 or later. This is Node ${process.versions.node}. Get a current one at https://nodejs.org.\n`,
  );
  process.exit(1);
}
