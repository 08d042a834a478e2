import { runProgram } from '../material.ts';
import type { Stored } from './application.ts';
import type { Launch } from './server.ts';

/** PHP that gives the state folder. The server and the scripts below both set it as PHP's temporary folder. */
export const STATE = 'sys_get_temp_dir()';

function settings(state: string): string[] {
  return [
    `sys_temp_dir="${state}"`,
    `session.save_path="${state}"`,
    // No update check, pingback, mail or plugin index may leave the machine.
    'allow_url_fopen=0',
    'disable_functions=fsockopen,pfsockopen,stream_socket_client,curl_exec,curl_multi_exec,mail',
  ].flatMap((setting) => ['-d', setting]);
}

export function phpServer(root: string, state: string, ...options: string[]): Launch {
  return { program: 'php', args: [...settings(state), ...options, '-S', '127.0.0.1:0', '-t', root] };
}

export function php(state: string, ...args: string[]): Promise<string> {
  return runProgram('php', [...settings(state), ...args], state);
}

/** Runs a query that gives keys and values on an SQLite file in the state folder. */
export async function queryPairs(state: string, file: string, query: string): Promise<Stored> {
  const script = 'echo json_encode((new PDO("sqlite:$argv[1]"))->query($argv[2])->fetchAll(PDO::FETCH_KEY_PAIR));';
  return JSON.parse(await php(state, '-r', script, file, query));
}
