// JSON allows these as they are, but a terminal or a CI runner would act on them.
const CONTROLS = /[\x7F-\x9F\u2028-\u202E\u2066-\u2069]|#(?=#(?:\[|vso))/g;

export function jsonText(data: unknown): string {
  const text = JSON.stringify(data);
  // A search is far quicker than a replacement that finds nothing.
  if (text.search(CONTROLS) < 0) return text;
  return text.replace(CONTROLS, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
