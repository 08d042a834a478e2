import { useEffect, useReducer, useRef } from 'preact/hooks';
import type { Command } from '../../src/ui/protocol.ts';
import { reduce, type State } from './state.ts';

export type Send = (command: Command) => void;

/** The page's one connection. The server closes the session when it drops. */
export function useServer(): [State, Send] {
  const [state, dispatch] = useReducer(reduce, { phase: 'connecting', runs: 0 });
  const connection = useRef<WebSocket | undefined>(undefined);
  useEffect(() => {
    const socket = new WebSocket(`ws://${location.host}/${location.search}`);
    connection.current = socket;
    socket.onmessage = ({ data }): void =>
      dispatch(typeof data === 'string' ? JSON.parse(data) : { type: 'frame', frame: data });
    socket.onclose = (): void => dispatch({ type: 'disconnected' });
    // The browser may keep a page that was left, for its Back button.
    addEventListener('pagehide', () => socket.close());
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  }, []);
  const send: Send = (command) => {
    if (connection.current?.readyState !== WebSocket.OPEN) return;
    dispatch({ type: 'commanded' });
    connection.current.send(JSON.stringify(command));
  };
  return [state, send];
}
