// JSON allows these as they are, but a terminal would act on them.
const CONTROLS = /[\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g;

export function jsonText(data: unknown): string {
  return JSON.stringify(data).replace(CONTROLS, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
