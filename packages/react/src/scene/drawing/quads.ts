import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from "three";

/** Many squares in one draw call, listed afresh for each frame in a buffer that never grows. */
export class Quads {
  readonly geometry = new InstancedBufferGeometry();
  private readonly buffer: InstancedInterleavedBuffer;

  /** Each of `attributes` is a vec4 of the vertex shader, whose `position` runs from (−1, −1) to (1, 1). */
  constructor(attributes: readonly string[], capacity: number) {
    const stride = 4 * attributes.length;
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    this.buffer.setUsage(DynamicDrawUsage);
    const { geometry } = this;
    geometry.setAttribute("position", new BufferAttribute(Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0), 3));
    geometry.setIndex([0, 1, 2, 0, 2, 3]);
    attributes.forEach((name, i) => geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * i)));
    geometry.instanceCount = 0;
  }

  clear(): void {
    this.geometry.instanceCount = 0;
  }

  /** Adds a square, with four numbers for each attribute. One past the capacity is left out. */
  add(...values: number[]): void {
    const { geometry } = this;
    if (geometry.instanceCount === this.buffer.count) return;
    this.buffer.array.set(values, geometry.instanceCount++ * this.buffer.stride);
    this.buffer.needsUpdate = true;
  }
}
