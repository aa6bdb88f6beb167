/** The text holds each piece, one after another, with anything between them. */
export function holdsInOrder(text: string, pieces: readonly string[]): boolean {
  let done = 0;
  return pieces.every((piece) => {
    const found = text.indexOf(piece, done);
    done = found + piece.length;
    return found >= 0;
  });
}
