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

/**
 * Python that defines `fork_for_each_state`. Under `forkingServer` it returns once for each task, in a new process
 * within that task's state folder, so imports and its argument run once. They must not touch the state.
 */
export const FORK = `
import gc, os, select, signal, socket, sys, threading
def fork_for_each_state(load_ahead):
    if 'forks' not in sys._xoptions: return
    load_ahead()
    # A fork's collector would otherwise walk, and so copy, all that was loaded.
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with socket.create_server(('127.0.0.1', 0)) as listener:
        print('http://%s:%d' % listener.getsockname(), flush=True)
        while True:
            if sys.stdin in select.select([sys.stdin, listener], [], [])[0]: sys.exit()
            line = listener.accept()[0]
            if os.fork() == 0: break
            line.close()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for output in [sys.stdout, sys.stderr]: os.dup2(line.fileno(), output.fileno())
    asked = line.makefile('rb')
    os.chdir(asked.readline().rstrip())
    def end_with_the_line():
        try: asked.read()
        finally: os._exit(0)
    threading.Thread(target=end_with_the_line, daemon=True).start()
`;

export function forkingServer(script: string): Launch {
  return { program: PYTHON, args: [IGNORE_ENVIRONMENT, '-X', 'forks', script], forks: true };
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
