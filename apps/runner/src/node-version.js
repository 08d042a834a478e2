// Plain JavaScript in old syntax: the checkout's launcher loads it before any build, on whatever Node is there.

/** Exits with a plain message on a Node outside the manifests' `engines`. */
export function requireSupportedNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  process.stderr.write(
    `error: fastbrowse needs Node 20.19 or a later 20, or Node 22.12 or later. This is Node ${process.versions.node}. Get a current one at https://nodejs.org.\n`,
  );
  process.exit(1);
}
