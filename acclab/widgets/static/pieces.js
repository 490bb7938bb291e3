// Sends bytes to a Receiver (see editor.py), in pieces that Jupyter's server lets through.
const PIECE = 1 << 20;

function sendInPieces(model, header, buffer) {
  const size = buffer.byteLength;
  for (let offset = 0; offset === 0 || offset < size; offset += PIECE) {
    const place = { offset, size, last: offset + PIECE >= size };
    model.send({ ...header, ...place }, undefined, [buffer.slice(offset, offset + PIECE)]);
  }
}

