import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { runProgram } from '../material.ts';
import type { Launch } from './server.ts';

/** Debian's own, which `python3-pip` brings. A version manager's shim is slow to start. */
const PYTHON = '/usr/bin/python3';
/** The caller's settings could hide modules, or forbid the bytecode that makes later starts quick. */
const IGNORE_ENVIRONMENT = '-E';

/** Python that defines `serve`, which takes a function from the origin to a WSGI application. */
export const SERVE = `
import socketserver, wsgiref.simple_server as wsgi
# A browser's idle connections would stall a single thread.
class Server(socketserver.ThreadingMixIn, wsgi.WSGIServer):
    request_queue_size = 64
def serve(application_at):
    server = Server(('127.0.0.1', 0), wsgi.WSGIRequestHandler)
    origin = f'http://127.0.0.1:{server.server_port}'
    server.set_app(application_at(origin))
    print(origin, flush=True)
    server.serve_forever()
`;

export function pythonServer(script: string): Launch {
  return { program: PYTHON, args: [IGNORE_ENVIRONMENT, script] };
}

export function python(folder: string, ...args: string[]): Promise<string> {
  return runProgram(PYTHON, [IGNORE_ENVIRONMENT, ...args], folder);
}

/** Installs packages from PyPI into the folder, with what they depend on. */
export function pipInstall(packages: string[], folder: string): Promise<string> {
  return python(folder, '-m', 'pip', 'install', '--target', '.', ...packages);
}

/** Writes a project's modules and templates, given by their paths within the folder. */
export async function writeFiles(files: Record<string, string>, folder: string): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(join(folder, dirname(path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}
