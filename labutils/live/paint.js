// Replays the strokes of recorder.py on a canvas. It knows nothing of what they show.

const [MOVE, LINE, QUADRATIC, CUBIC, CLOSE] = [1, 2, 3, 4, 79]; // matplotlib's path codes
const stamps = new Map();

/** Return a packet's JSON, and a function that reads one of its arrays. */
function unpack({ json, buffer }) {
  const read = (Type, [offset, length]) => {
    const start = buffer.byteOffset + offset;
    return new Type(buffer.buffer.slice(start, start + length));
  };
  return [JSON.parse(json), read];
}

function toPath([corners, codes], read) {
  const path = new Path2D();
  const [xy, steps] = [read(Float32Array, corners), read(Uint8Array, codes)];
  for (let step = 0; step < steps.length; step++) {
    const i = 2 * step;
    if (steps[step] === MOVE) path.moveTo(xy[i], xy[i + 1]);
    else if (steps[step] === LINE) path.lineTo(xy[i], xy[i + 1]);
    else if (steps[step] === CLOSE) path.closePath();
    else if (steps[step] === QUADRATIC) {
      path.quadraticCurveTo(...xy.subarray(i, i + 4));
      step += 1;
    } else if (steps[step] === CUBIC) {
      path.bezierCurveTo(...xy.subarray(i, i + 6));
      step += 2;
    }
  }
  return path;
}

function shape({ path, fill, pen }, read) {
  const outline = toPath(path, read);
  return (context) => {
    if (fill) {
      context.fillStyle = fill;
      context.fill(outline);
    }
    if (pen) {
      context.strokeStyle = pen.color;
      context.lineWidth = pen.width;
      context.lineCap = pen.cap;
      context.lineJoin = pen.join;
      context.lineDashOffset = pen.offset;
      context.setLineDash(pen.dashes);
      context.stroke(outline);
    }
  };
}

/** A marker is drawn once, and then stamped at each of its places. */
function markers(stroke, read) {
  const corners = read(Float32Array, stroke.path[0]);
  const key = JSON.stringify([corners.join(), stroke.fill, stroke.pen]);
  if (!stamps.has(key)) {
    if (stamps.size > 500) stamps.clear();
    const half = Math.ceil(Math.max(...corners.map(Math.abs)) + (stroke.pen?.width ?? 0)) + 1;
    const sheet = new OffscreenCanvas(2 * half, 2 * half);
    const context = sheet.getContext("2d");
    context.translate(half, half);
    shape(stroke, read)(context);
    stamps.set(key, sheet.transferToImageBitmap());
  }
  const [stamp, at] = [stamps.get(key), read(Int16Array, stroke.at)];
  const half = stamp.width / 2;
  return (context) => {
    context.imageSmoothingEnabled = false;
    for (let i = 0; i < at.length; i += 2) context.drawImage(stamp, at[i] - half, at[i + 1] - half);
  };
}

function image({ size, palette, pixels, box, smooth }, read) {
  const colors = read(Uint32Array, palette);
  const places = read(colors.length <= 256 ? Uint8Array : Uint32Array, pixels);
  const data = new ImageData(...size);
  const rgba = new Uint32Array(data.data.buffer);
  for (let i = 0; i < places.length; i++) rgba[i] = colors[places[i]];
  const sheet = new OffscreenCanvas(...size);
  sheet.getContext("2d").putImageData(data, 0, 0);
  const [x, y, width, height] = box;
  return (context) => {
    context.imageSmoothingEnabled = smooth;
    context.transform(width, 0, 0, height, x, y);
    context.drawImage(sheet, 0, 0, 1, 1);
  };
}

/** Return a function that paints one stroke. */
function prepare(stroke, read) {
  const draw = (stroke.pixels ? image : stroke.at ? markers : shape)(stroke, read);
  const clips = stroke.clipPath ? [toPath(stroke.clipPath, read)] : [];
  if (stroke.clipBox) {
    clips.push(new Path2D());
    clips.at(-1).rect(...stroke.clipBox);
  }
  return (context) => {
    context.save();
    for (const clip of clips) context.clip(clip);
    draw(context);
    context.restore();
  };
}

/** Return the box [x, y, width, height] that holds all of these. */
function around(boxes) {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const [x, y, width, height] of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return [left, top, right - left, bottom - top];
}

export class Painter {
  constructor(canvas) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d", { alpha: false });
  }

  setBackdrop(packet) {
    const [{ size, layers }, read] = unpack(packet);
    this.backdrop = layers.map((strokes) => strokes.map((stroke) => prepare(stroke, read)));
    [this.canvas.width, this.canvas.height] = size;
    this.canvas.style.width = `${size[0] / packet.ratio}px`;
    this.last = {};
  }

  paint(frame) {
    const { context, canvas, last } = this;
    const [layers, read] = unpack(frame);
    // If the same layers move as in the last frame, only their axes need painting again.
    const order = layers.map((layer) => (Array.isArray(layer) ? "moves" : layer)).join();
    const whole = [0, 0, canvas.width, canvas.height];
    const boxes = layers
      .filter(Array.isArray)
      .flatMap((strokes) => strokes.map((stroke) => stroke.clipBox ?? whole));
    const area = around(order === last.order && boxes.length ? [...boxes, last.area] : [whole]);
    this.last = { order, area: around(boxes) };

    context.save();
    context.beginPath();
    context.rect(...area);
    context.clip();
    context.clearRect(...area);
    for (const layer of layers) {
      const moves = Array.isArray(layer);
      const strokes = moves ? layer.map((stroke) => prepare(stroke, read)) : this.backdrop[layer];
      for (const draw of strokes) draw(context);
    }
    context.restore();
  }
}
