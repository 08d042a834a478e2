import { ELEMENT_TYPES, Graph, type StoredTensor } from './onnx.ts';

// DeBERTa-v3 with a head that gives one score, as a graph over the published weights. It reads one text at a time.

const LAYERS = 12;
const HEADS = 6;
const HEAD_SIZE = 64;
const EPSILON = 1e-7;
/** The row of the position embeddings that stands for no distance. */
const NO_DISTANCE = 256;
/** Up to this length each distance has a row of its own, so the model's buckets for longer ones are left out. */
export const MAX_TOKENS = 128;

/** The graph's inputs: the tokens, the position rows that they can need, and which of those each pair of tokens has. */
export function inputsFor(tokens: number[]): Record<string, { data: Int32Array; shape: number[] }> {
  const { length } = tokens;
  const rows = Int32Array.from({ length: 2 * length - 1 }, (_, row) => NO_DISTANCE - (length - 1) + row);
  const pairs = new Int32Array(HEADS * length * length);
  for (let at = 0; at < pairs.length; at++) pairs[at] = (Math.floor(at / length) % length) - (at % length) + length - 1;
  return {
    tokens: { data: Int32Array.from(tokens), shape: [length] },
    rows: { data: rows, shape: [rows.length] },
    pairs: { data: pairs, shape: [HEADS, length, length] },
  };
}

/** The contents of the `.onnx` file. */
export function debertaGraph(tensor: (name: string) => StoredTensor): Uint8Array {
  const graph = new Graph();
  const op = graph.apply.bind(graph);
  const integers = (...values: number[]): string => graph.constant(BigInt64Array.from(values, BigInt));
  const widened = (value: string): string => op('Cast', [value], { to: ELEMENT_TYPES.float32 });
  const weight = (name: string): string => widened(graph.stored(tensor(name)));
  const weightsOf = (name: string): string[] => [weight(`${name}.weight`), weight(`${name}.bias`)];
  const dense = (name: string, value: string): string => op('Gemm', [value, ...weightsOf(name)], { transB: 1 });
  const normed = (name: string, value: string): string =>
    op('LayerNormalization', [value, ...weightsOf(`${name}.LayerNorm`)], { epsilon: EPSILON });
  const byHead = (value: string): string =>
    op('Transpose', [op('Reshape', [value, integers(-1, HEADS, HEAD_SIZE)])], { perm: [1, 0, 2] });
  const against = (first: string, second: string): string =>
    op('MatMul', [first, op('Transpose', [second], { perm: [0, 2, 1] })]);

  const [tokens, rows, pairs] = [
    graph.input('tokens', 'int32'),
    graph.input('rows', 'int32'),
    graph.input('pairs', 'int32'),
  ];
  const positions = normed('deberta.encoder', weight('deberta.encoder.rel_embeddings.weight'));

  /** Each token attends by content to content, content to distance and distance to content. */
  function attention(name: string, state: string): string {
    const projected = (part: string, value: string): string => byHead(dense(`${name}.${part}_proj`, value));
    const distances = (part: string): string => op('Gather', [projected(part, positions), rows], { axis: 1 });
    const [query, key] = [projected('query', state), projected('key', state)];
    const scores = op('Sum', [
      against(query, key),
      op('GatherElements', [against(query, distances('key')), pairs], { axis: 2 }),
      op('GatherElements', [against(distances('query'), key), pairs], { axis: 1 }),
    ]);
    const shares = op('Softmax', [op('Div', [scores, graph.constant(Float32Array.of(Math.sqrt(3 * HEAD_SIZE)))])]);
    const mixed = op('Transpose', [op('MatMul', [shares, projected('value', state)])], { perm: [1, 0, 2] });
    return op('Reshape', [mixed, integers(-1, HEADS * HEAD_SIZE)]);
  }

  function layer(name: string, state: string): string {
    const added = (part: string, value: string, to: string): string =>
      normed(`${name}.${part}`, op('Add', [dense(`${name}.${part}.dense`, value), to]));
    const attended = added('attention.output', attention(`${name}.attention.self`, state), state);
    return added('output', op('Gelu', [dense(`${name}.intermediate.dense`, attended)]), attended);
  }

  // Only the rows that a text uses are widened, since the vocabulary is most of the file.
  const vocabulary = graph.stored(tensor('deberta.embeddings.word_embeddings.weight'));
  let state = normed('deberta.embeddings', widened(op('Gather', [vocabulary, tokens])));
  for (let depth = 0; depth < LAYERS; depth++) state = layer(`deberta.encoder.layer.${depth}`, state);
  graph.output(dense('classifier', op('Gelu', [dense('pooler.dense', op('Gather', [state, integers(0)]))])));
  return graph.finish();
}
