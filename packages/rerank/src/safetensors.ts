import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { StoredTensor } from './onnx.ts';

type Header = Record<string, { dtype?: string; shape: number[]; data_offsets: [number, number] } | undefined>;

/** The size of the number that opens the file and gives its header's length. */
const PREFIX_BYTES = 8;

/** Finds the 16-bit tensors of a safetensors file by name. */
export async function tensorsIn(path: string): Promise<(name: string) => StoredTensor> {
  const file = await readFile(path);
  const data = PREFIX_BYTES + Number(file.readBigUInt64LE());
  const header: Header = JSON.parse(file.toString('utf8', PREFIX_BYTES, data));
  return (name) => {
    const tensor = header[name];
    if (tensor?.dtype !== 'F16') throw new Error(`${path} has no 16-bit tensor ${name}.`);
    const [start, end] = tensor.data_offsets;
    return {
      type: 'float16',
      shape: tensor.shape,
      location: basename(path),
      offset: data + start,
      length: end - start,
    };
  };
}
