/** The model that the reader's weights were fitted with. Its files are pinned, since other scores would not fit them. */
export const MODEL = {
  name: 'mixedbread-ai/mxbai-rerank-xsmall-v1',
  revision: 'b5c6e9da73abc3711f593f705371cdbe9e0fe422',
  sha256: {
    'tokenizer.json': '305674b4d785287feecfb5f73f24aa75e9b57c87c579cfe24fbd207987d4b4c4',
    'model.safetensors': 'a29bc212faf59c136ad0fd5712ecd2346e7b32c44a25b690625bc9ecebb14b8f',
  },
} as const;

export const RUNTIME = { name: 'onnxruntime-node', version: '1.31.1' } as const;

/** It is written last, so a folder that has it is installed. */
export const GRAPH_FILE = 'graph.onnx';
