import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';

export type CdpMethod = keyof ProtocolMapping.Commands;
export type CdpParams<M extends CdpMethod> = ProtocolMapping.Commands[M]['paramsType'][0];
export type CdpResult<M extends CdpMethod> = ProtocolMapping.Commands[M]['returnType'];
export type CdpEvent = keyof ProtocolMapping.Events;
export type CdpPayload<E extends CdpEvent> = ProtocolMapping.Events[E][0];

export type Unsubscribe = () => void;

/** `isolated` shares the page's DOM but not its JavaScript, so the page cannot tamper with code that runs there. */
export type World = 'isolated' | 'main';

export interface WaitOptions {
  signal?: AbortSignal;
  /** Every call has a deadline; past it, the call fails with `page_unresponsive`. */
  timeoutMs?: number;
}

export interface FrameOptions extends WaitOptions {
  /** Defaults to the main frame of the active tab. */
  frameId?: string;
}

export interface EvaluateOptions extends FrameOptions {
  /** Defaults to `isolated`. */
  world?: World;
}

export interface Frame {
  id: string;
  parentId: string | null;
  url: string;
  /** The origin that the browser gives the frame's document; `null` as text when it is opaque. */
  origin: string;
}

/** The response behind the active tab's document. */
export interface DocumentResponse {
  url: string;
  status: number | null;
  contentType: string | null;
}

export interface Dialog {
  type: 'alert' | 'confirm' | 'prompt' | 'beforeunload';
  message: string;
  defaultValue: string;
  /** The address of the frame that raised it. */
  url: string;
}

export interface Tab {
  id: string;
  url: string;
  title: string;
  active: boolean;
  openerId: string | null;
}

export interface Download {
  id: string;
  url: string;
  name: string;
  state: 'in_progress' | 'complete' | 'failed';
  /** Where the complete file is. */
  path: string | null;
  bytes: number;
}

export interface PageRequest {
  id: string;
  url: string;
  method: string;
  /** CDP's resource type, such as `Document`, `Fetch`, `XHR`, `Ping` or `EventSource`. */
  type: string;
  frameId: string | null;
}

/** A request that has not left the browser. Each hop of a redirect is its own request. */
export interface HeldRequest extends PageRequest {
  /** Names are lower case. */
  headers: Record<string, string>;
  body: string | null;
  /** True for a navigation of a tab, false for a frame's or a subresource. */
  topLevel: boolean;
}

/** The request stays in the browser until the verdict arrives. A refused navigation leaves the old page in place. */
export type RequestGuard = (request: HeldRequest) => 'allow' | 'refuse' | Promise<'allow' | 'refuse'>;

export interface PageEvents {
  /** `ended` is a navigation that gave no document: aborted, refused, or turned into a download. */
  navigation: { frameId: string; url: string; phase: 'started' | 'committed' | 'parsed' | 'same_document' | 'ended' };
  request: PageRequest;
  /** The request finished or failed. */
  requestEnded: { id: string; status: number | null };
  dialog: Dialog;
  /** `promised` comes when the page asks for a window, before the tab exists. */
  tab:
    | { change: 'promised'; url: string; userGesture: boolean }
    | { change: 'opened' | 'closed' | 'activated'; tab: Tab };
  download: Download;
  /** Native pickers never open; the listener may fill this input with `DOM.setFileInputFiles`. */
  fileChooser: { frameId: string; backendNodeId: number; multiple: boolean };
}

/**
 * A tab and the tabs that it opened, of which one is active. Frames, evaluation, commands and pictures address the
 * active tab; scripts, guards, events and downloads cover them all. When the active tab closes, its opener takes over.
 *
 * No call hangs: it fails with `context_lost` (the document went away), `dialog_open`, `page_crashed`, `page_closed`,
 * `page_unresponsive`, `browser_disconnected` or the signal's reason.
 */
export interface Page {
  url(): string;
  response(): DocumentResponse;
  /** Main frame first, parents before children, out-of-process frames included. */
  frames(): Frame[];
  /** Resolves once the new document is parsed, raises a dialog or turns out to be a download. */
  goto(url: string, options?: WaitOptions): Promise<DocumentResponse>;
  /** Evaluates an expression, awaits it and returns it by value. */
  evaluate<T>(expression: string, options?: EvaluateOptions): Promise<T>;
  /** Like `evaluate`, but returns a remote object id for use with `send` on the same frame. */
  evaluateHandle(expression: string, options?: EvaluateOptions): Promise<string>;
  /** A remote object id for a DOM node of the frame, in the isolated world unless `world` says otherwise. */
  resolveNode(backendNodeId: number, options?: EvaluateOptions): Promise<string>;
  /** Runs `source` now in every frame, and first in every later document. Adding the same source again does nothing. */
  addScript(source: string, world?: World): Promise<void>;
  /** Sends a command to the CDP session that owns the frame. Commands leave in the order of the calls. */
  send<M extends CdpMethod>(method: M, params?: CdpParams<M>, options?: FrameOptions): Promise<CdpResult<M>>;
  onCdp<E extends CdpEvent>(event: E, listener: (payload: CdpPayload<E>) => void): Unsubscribe;
  on<E extends keyof PageEvents>(event: E, listener: (payload: PageEvents[E]) => void): Unsubscribe;

  dialog(): Dialog | undefined;
  answerDialog(accept: boolean, text?: string): Promise<void>;

  tabs(): Tab[];
  switchTab(id: string): Promise<void>;
  closeTab(id: string): Promise<void>;
  /** A separate page with the same cookies, scripts and guards, for loading side by side. The caller closes it. */
  openSibling(): Promise<Page>;

  downloads(): Download[];
  /** The bytes at an address, fetched with the page's cookies, for documents such as a PDF that have no DOM to read. */
  fetchBytes(url: string, options?: WaitOptions & { maxBytes?: number }): Promise<Uint8Array>;
  /** Holds navigations, fetches and beacons of every tab, frame and worker until all guards allow them. */
  guardRequests(guard: RequestGuard): Promise<Unsubscribe>;

  /** A PNG of the viewport. */
  screenshot(options?: WaitOptions): Promise<Uint8Array>;
  /** Streams JPEGs of whichever tab is active. The next frame comes only after the handler has settled. */
  screencast(handler: (jpeg: Uint8Array) => void | Promise<void>): Promise<Unsubscribe>;

  close(): Promise<void>;
}
