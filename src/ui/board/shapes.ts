/** How far a point lies outside the shape, which is negative inside it. The origin is its centre, and y runs down. */
export type Shape = (x: number, y: number) => number;

export function disc(radius: number): Shape {
  return (x, y) => Math.hypot(x, y) - radius;
}

export function box(halfWidth: number, halfHeight: number): Shape {
  return (x, y) => Math.max(Math.abs(x) - halfWidth, Math.abs(y) - halfHeight);
}

export function diamond(halfWidth: number, halfHeight: number): Shape {
  const side = Math.hypot(halfWidth, halfHeight);
  return (x, y) => (Math.abs(x) * halfHeight + Math.abs(y) * halfWidth - halfWidth * halfHeight) / side;
}

/** One point is at the top. The tips lie `outer` from the centre, and the notches between them `inner`. */
export function star(points: number, outer: number, inner: number): Shape {
  const halfStep = Math.PI / points;
  const edgeX = inner * Math.sin(halfStep);
  const edgeY = inner * Math.cos(halfStep) - outer;
  const edgeLength = Math.hypot(edgeX, edgeY);
  return (x, y) => {
    // By symmetry, only the edge from one tip to the next notch is needed: turn the point to face it.
    const turn = Math.abs(((Math.abs(Math.atan2(x, -y)) + halfStep) % (2 * halfStep)) - halfStep);
    const radius = Math.hypot(x, y);
    const across = radius * Math.sin(turn);
    const along = radius * Math.cos(turn) - outer;
    const isPastTip = across * edgeX + along * edgeY < 0;
    return isPastTip ? Math.hypot(across, along) : (along * edgeX - across * edgeY) / edgeLength;
  };
}

/** A line through the centre, in the direction of the given end. */
export function rod(endX: number, endY: number, thickness: number): Shape {
  const length = Math.hypot(endX, endY);
  const upright = box(length, thickness / 2);
  return (x, y) => upright((x * endX + y * endY) / length, (y * endX - x * endY) / length);
}

export function moved(shape: Shape, right: number, down: number): Shape {
  return (x, y) => shape(x - right, y - down);
}

/** Larger by `margin` all round, which blunts its points. */
export function grown(shape: Shape, margin: number): Shape {
  return (x, y) => shape(x, y) - margin;
}

/** The lower right quarter of the shape, reflected into the other three. */
export function mirrored(shape: Shape): Shape {
  return (x, y) => shape(Math.abs(x), Math.abs(y));
}

export function union(...shapes: readonly Shape[]): Shape {
  return (x, y) => shapes.reduce((least, shape) => Math.min(least, shape(x, y)), Infinity);
}

/** The band just inside the shape's edge. */
export function outline(shape: Shape, thickness: number): Shape {
  return (x, y) => Math.abs(shape(x, y) + thickness / 2) - thickness / 2;
}
