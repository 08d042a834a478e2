import { PbfWriter } from 'pbf';

// The few messages of onnx.proto that a graph without weights needs. The numbers are their fields'.

export const ELEMENT_TYPES = { float32: 1, int32: 6, int64: 7, float16: 10 } as const;
type ElementType = keyof typeof ELEMENT_TYPES;

/** A tensor that stays in a file beside the graph. */
export interface StoredTensor {
  type: ElementType;
  shape: number[];
  location: string;
  offset: number;
  length: number;
}

type Attributes = Record<string, number | number[]>;

const IR_VERSION = 9;
const OPSET = 20;

function nested(into: PbfWriter, field: number, write: () => void): void {
  into.writeMessage(field, write, undefined);
}

/** Writes an ONNX graph. Each method returns the name of the value that it adds. */
export class Graph {
  readonly #pbf = new PbfWriter();
  #count = 0;

  input(name: string, type: ElementType): string {
    return this.#port(11, name, type);
  }

  output(name: string): string {
    return this.#port(12, name, 'float32');
  }

  constant(values: Float32Array | BigInt64Array): string {
    const type = values instanceof Float32Array ? 'float32' : 'int64';
    return this.#tensor(type, [values.length], () => this.#pbf.writeBytesField(9, new Uint8Array(values.buffer)));
  }

  stored({ type, shape, ...place }: StoredTensor): string {
    const pbf = this.#pbf;
    return this.#tensor(type, shape, () => {
      for (const [key, value] of Object.entries(place))
        nested(pbf, 13, () => {
          pbf.writeStringField(1, key);
          pbf.writeStringField(2, String(value));
        });
      pbf.writeVarintField(14, 1);
    });
  }

  apply(operator: string, inputs: string[], attributes: Attributes = {}): string {
    const [pbf, name] = [this.#pbf, this.#newName()];
    nested(pbf, 1, () => {
      for (const input of inputs) pbf.writeStringField(1, input);
      pbf.writeStringField(2, name);
      pbf.writeStringField(4, operator);
      for (const [key, value] of Object.entries(attributes)) nested(pbf, 5, () => this.#attribute(key, value));
    });
    return name;
  }

  /** The contents of an `.onnx` file. */
  finish(): Uint8Array {
    this.#pbf.writeStringField(2, 'graph');
    const model = new PbfWriter();
    model.writeVarintField(1, IR_VERSION);
    model.writeBytesField(7, this.#pbf.finish());
    nested(model, 8, () => model.writeVarintField(2, OPSET));
    return model.finish();
  }

  #newName(): string {
    return `v${this.#count++}`;
  }

  #port(field: number, name: string, type: ElementType): string {
    const pbf = this.#pbf;
    nested(pbf, field, () => {
      pbf.writeStringField(1, name);
      nested(pbf, 2, () => nested(pbf, 1, () => pbf.writeVarintField(1, ELEMENT_TYPES[type])));
    });
    return name;
  }

  #tensor(type: ElementType, shape: number[], writeData: () => void): string {
    const [pbf, name] = [this.#pbf, this.#newName()];
    nested(pbf, 5, () => {
      pbf.writePackedVarint(1, shape);
      pbf.writeVarintField(2, ELEMENT_TYPES[type]);
      pbf.writeStringField(8, name);
      writeData();
    });
    return name;
  }

  #attribute(name: string, value: number | number[]): void {
    const pbf = this.#pbf;
    pbf.writeStringField(1, name);
    if (Array.isArray(value)) pbf.writePackedVarint(8, value);
    else if (Number.isInteger(value)) pbf.writeVarintField(3, value);
    else pbf.writeFloatField(2, value);
    // Its type: a list of integers, an integer or a float.
    pbf.writeVarintField(20, Array.isArray(value) ? 7 : Number.isInteger(value) ? 2 : 1);
  }
}
